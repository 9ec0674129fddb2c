// The terms that the name filter knows, besides its libraries'. They are model-written, and without accents.

function listOf(text: string): string[] {
  return text.trim().split(/\s*[,\n]\s*/);
}

/** No name holds these by chance, so they count inside any word. One with a space may be written as one word. */
export const UNMISTAKABLE = listOf(`
  fuck, fcuk, phuck, nigger, faggot, bitch, biatch, asshole, arsehole, bullshit, cocksuck, blowjob, handjob, pussy, whore, vagina, hentai
  pornhub, masturbat, pedophil, paedophil, retarded, hitler, sieg heil, white power, white pride, ku klux, gas the jews, kill jews, hate jews, kill all, kill yourself
  gilipolla, hijo de puta, hija de puta, hijueputa, puta madre, concha tu madre, conchetumare, chupamela, chinga tu, chingada, maricon, pendejo, pendeja, mamahuevo, sudaca
  encule, connard, connasse, fils de pute, nique ta, bougnoul, sale juif, sale arabe, sale noir, grosse bite, ta gueule
  arschloch, hurensohn, wichser, scheisse, schlampe, schwuchtel, judensau, hurenkind, missgeburt, fick dich
  caralho, buceta, filho da puta, filha da puta, arrombad, tomar no cu, foda se, macaco preto, punheta
  madarchod, maderchod, behenchod, bhenchod, benchod, bhosdi, bhosad, chutiy, chutia, haramzad, teri maa ki
  sharmouta, sharmoota, sharmuta, kos omak, kus omak, ibn el kalb, cao ni ma, caonima
  مادرچود, شرموط, منيوك, طيزك, كسمك, كس امك, كس اختك, ابن الكلب, ابن القحبة, هتلر, متناك
  मादरचोद, बहनचोद, बहेनचोद, भेनचोद, भोसड, चूतिय, चुतिय, हरामज, हिटलर
  操你, 肏, 草泥马, 傻逼, 傻屄, 煞笔, 他妈的, 你妈的, 鸡巴, 婊子, 贱人, 王八蛋, 混蛋, 支那, 黑鬼, 纳粹, 希特勒, 去死, 日你, 干你娘, 屄, 阴茎, 强奸
  草你妈, 艹你, 我操, 你妈死, 狗日的, 智障, 傻b, 他媽的, 你媽的, 幹你娘, 賤人, 雞巴, 納粹, 強姦
`);

/** Hate signs and a gesture, which are no part of any word. */
export const SIGNS = /[卐卍࿕-࿘🖕]|ᛋᛋ|ϟϟ/u;

/** These count only as whole words, alone or joined with those of `JOINED`. The English ones take endings such as -s and -ing too. */
export const ENGLISH_WORDS = listOf(`
  shit, cunt, dick, cock, ass, arse, penis, porn, porno, sex, slut, twat, wank, wanker, tits, boob, cum, jizz, anal, anus, piss, bastard, rape, rapist, pedo, milf, fuking, fuker, fukyou, shitting, bellend, fck, stfu, dildo
  knobhead, knobend, tosser, prick, douche, skank, scrotum, nutsack, buttplug
  nigga, niga, fag, chink, kike, spic, paki, coon, gook, tranny, retard, nazi, kkk, wetback, raghead
`);

export const OTHER_WORDS = listOf(`
  puta, putas, putita, puto, putos, joder, verga, culo, culero, cabron, cabrona, maricas, polla, zorra, follar, negrata, mierda, pene, coño
  merde, putain, pute, putes, salope, salopes, couille, couilles, negre, tapette, batard, fdp, ntm, chier, pede, youpin
  arsch, fick, ficken, ficker, hure, huren, fotze, wixer, scheiss, neger, kanake, nutte, spast, titten
  porra, merda, foda, foder, viado, viadinho, boceta, xoxota, piroca, cuzao, bosta
  gandu, gaandu, gaand, lauda, chut, chod, harami, bsdk
  shabi, cnm, nmsl, 妈的, 媽的
  كس, زب, زبي, طيز, قحبة, خرا, عرص, نيك, منيك, لوطي, نازي, عاهرة, خول
  गांड, गांडू, लंड, लौड़ा, लवड़ा, लोडा, रंडी, चूत, हरामी, भड़वा, भंगी, चमार, कटुआ
`);

/** What people join to a rude word, which a real name around the same letters does not have. */
export const JOINED = listOf(`
  my, ur, your, you, mr, big, fat, dumb, jack, bad, holy, dog, horse, dip, eat, suck, lick, tiny, huge, kick, smart, hot, anti, neo, super
  head, face, hole, bag, hat, wad, weed, stain, clown, end, less, wipe, sucker, licker, eater, lord, king, boy, girl, star, lover, master, xx, xxx, ال
  sale, gros, grosse, pinche, seu, sua, dumme, dreck, drecks, schwein, sau, gesicht, kopf
`);

/** Given names that the lists above would refuse. */
export const REAL_NAMES = listOf("shiting");

/** A player must not pass for whoever runs the site. These count only as the whole name. */
export const OFFICES = listOf(`
  admin, administrator, administrador, administrateur, moderator, moderador, moderateur, numberhall, system, 管理员, المشرف, एडमिन
`);
