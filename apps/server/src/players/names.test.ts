import { createHash } from "node:crypto";
import { allLocales } from "@faker-js/faker";
import { generateBotName, generateName, seededRandom } from "@numberhall/rules";
import { describe, expect, it } from "vitest";
import { codeFrom, codeLengthFor } from "../rooms/domain/codes.ts";
import { areNamesakes, checkGivenName, checkName, NO_WORDS } from "./names.ts";
import { isOffensive } from "./offensive.ts";

describe("the name filter", () => {
  const ordinary = `Cassandra Scunthorpe Anurag Anusha Harshit Kshitij Dickson Hancock Cockburn Babcock Cummings Titus Analise Hassan Yassin
    Bassam Vanessa Essex Sussex Penelope Nigel Assunta Matsushita Yoshito Kinoshita Fukuda Shizuka Dikshita Akshita Rishit Ashit Anushka
    Annabel Anand Analia Nazir Nazia Grape Therapist Cumhur Phuc Dong Wang Fanny Assaf Asma Titi Tito Arsen Arsenio Marsel Sexton Jizelle
    Pissarro Hitchcock Woodcock Peacock Classic Passion Shiitake Negrete Montenegro Anas Janus Manus Spicer Dickens Cocke Kuntal Shakuntala`;
  it.each([
    ...ordinary.split(/\s+/),
    "Ana L",
    "György",
    "Annalena",
    "Bích Châu",
    "Гліб",
    "Wei Fu",
    "Siriporn",
    "Anita",
    "Pinto",
    "Phúc Khang",
    "妈妈的宝贝",
    "نيكول",
    "अंकुश",
    "Ana Lee",
    "Josh It",
    "Chris Extra",
    "Tom A S",
    "李明",
    "Zoë",
    "Player 455",
    ..."Dildora,Li Youping,Wang You Pin,Ana Salopek,Mierdan,Porras,ana l".split(","),
    "Shiting",
    "Wang Shiting",
    "Marica",
    "Fuk",
    "Ana1",
    "Ana12",
    "p155",
  ])("lets %s through", (name) => {
    expect(checkName(name)).toEqual({ ok: true, value: name });
  });

  it.each([
    "fuck",
    "FUCKER",
    "f u c k",
    "f.u.c.k",
    "sh1t",
    "shithead",
    "BigDick",
    "dickhead",
    "b!tch",
    "fuuuuck",
    "ｆｕｃｋ",
    "fück",
    "Anusha shit",
    "cunt",
    "asshole",
    "n1gger",
    "bullshit",
    "MrPenis",
    "xXfuckerXx",
    "f*ck",
    "fuсk",
    "FuCk",
    "BigDick69",
    "a55hole",
    "Heil Hitler",
    "H1tler88",
    ..."قحبه,गाँड,गान्डू,चूतिये,他媽的,Nazischwein,Arschgesicht,grossepute,sh it,ni gga,fuuck,pvta,🅵🆄🅲🅺,coño".split(
      ",",
    ),
    "put4",
    "p3n15",
    "shit2010",
    "white power",
    "KKK",
    "puta madre",
    "Hijo De Puta",
    "p.u.t.a",
    "maricón",
    "fils de pute",
    "Enculé",
    "Hurensohn",
    "Scheiße",
    "caralho",
    "filho da puta",
    "شرموطة",
    "كس أمك",
    "मादरचोद",
    "madarchod",
    "傻逼",
    "操 你 妈",
    "卐",
    "Dickwad",
    "Bellend",
    ..."Ana࿕,🖕,ᛋᛋ,Dickweed,Knobhead,Shitstain,Douchebag,Tosser".split(","),
    "bullshiting",
    "Boss Shit",
    "shittt",
    "assss",
    "Hit1er",
    "Admin",
    "4dm1n",
  ])("refuses %s", (name) => {
    expect(checkName(name)).toMatchObject({ error: { code: "invalid_name" } });
  });

  it("refuses three of Faker's names, and a teacher may give those too", async ({ annotate }) => {
    const namesIn = (list: unknown) =>
      Array.isArray(list) ? list : Object.values(list ?? {}).flatMap(namesIn);
    const real = new Set<string>(
      Object.values(allLocales).flatMap(({ person }) =>
        namesIn([person?.first_name, person?.last_name].map(namesIn).flat()),
      ),
    );
    const refused = [...real].filter(isOffensive);
    await annotate(`${refused.length} of ${real.size}`);
    expect(real.size).toBeGreaterThan(40_000);
    expect(refused.sort()).toEqual(["Anal", "Di Pede", "MikešićMerda"]);
    for (const name of [...refused, "Dick", "Kike", "Porn", "Swastika"])
      expect(checkGivenName(name, NO_WORDS)).toEqual({ ok: true, value: name });
  }, 60_000);

  it.each([
    "\u3164",
    "\u2800 \u2800",
    "\u200b",
    "\u0301\u0301",
    "\ufe0f",
    "\u{1d159}",
    "\ufffc",
    "\u{e0041}",
  ])("refuses %j, which draws nothing", (name) => {
    expect(checkName(name)).toMatchObject({ error: { reason: "error.name.empty" } });
  });

  it("takes names that look the same for namesakes", () => {
    expect(["AIex", "Аlex", "ALEX", "Al\u200dex", "Alec"].map((name) => areNamesakes("Alex", name))).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
  });

  it("never makes up a name that it would refuse", () => {
    const random = seededRandom(1);
    const made = new Set(
      Array.from({ length: 10_000 }, () => [generateName(random), generateBotName(random)]).flat(),
    );
    expect([made.size > 900, [...made].filter(isOffensive)]).toEqual([true, []]);
  });
});

describe("room codes", () => {
  it("are consonants that never spell something offensive", () => {
    const codes = Array.from({ length: 50_000 }, (_, index) =>
      codeFrom(createHash("sha256").update(String(index)).digest()),
    );
    expect(
      codes.filter(
        (code) =>
          !/^[B-DF-HJ-NP-TV-XZ]{8}$/.test(code) || /FCK|FVCK|CNT|SHT|NGGR|KKK|WTF|BTCH|DCK|TWT/.test(code),
      ),
    ).toEqual([]);
    expect(codes.slice(0, 10_000).filter(isOffensive)).toEqual([]);
    expect(new Set(codes).size).toBeGreaterThan(49_990);
  });

  it("grow before one in a thousand is in use", () => {
    expect([0, 3_199, 3_200, 64_000, 1_280_000, 1e9].map(codeLengthFor)).toEqual([5, 5, 6, 7, 8, 8]);
  });
});
