// Drives the Firefox and the WebKit that the system provides. Playwright's own builds of them need a download.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { freePort } from "../../apps/server/src/testing/processes.ts";

/** Each method fails at once if nothing matches its XPath, so callers repeat it until it works. */
export interface Engine {
  open(url: string): Promise<unknown>;
  click(xpath: string): Promise<void>;
  type(xpath: string, text: string): Promise<void>;
  evaluate(expression: string): Promise<any>;
  close(): Promise<void>;
}

async function startFirefox(): Promise<Engine> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.ENGINE_PATH,
    extraPrefsFirefox: { "network.proxy.type": 0, "ui.prefersReducedMotion": 1 },
  });
  const page = await browser.newPage();
  const find = async (xpath: string) => (await page.$(`xpath/${xpath}`))!;
  return {
    open: (url) => page.goto(url),
    click: async (xpath) => (await find(xpath)).click(),
    type: async (xpath, text) => (await find(xpath)).type(text),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function startWebKit(): Promise<Engine> {
  const port = await freePort();
  // It has no mode without a window, and its sandbox cannot be made inside a container.
  const driver = spawn("xvfb-run", ["--auto-servernum", process.env.ENGINE_PATH!, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1", no_proxy: "127.0.0.1" },
  });
  const stop = () => void process.kill(-driver.pid!);
  const url = `http://127.0.0.1:${port}`;
  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    const browser = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return {
      open: (address) => browser.get(address),
      click: (xpath) => browser.findElement(By.xpath(xpath)).click(),
      type: (xpath, text) => browser.findElement(By.xpath(xpath)).sendKeys(text),
      evaluate: (expression) => browser.executeScript(`return ${expression}`),
      close: () => browser.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = { firefox: startFirefox, webkit: startWebKit };
