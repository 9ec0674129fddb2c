<!-- @component Reads `text` in the page's language, if this device has a voice for it. It stops when the text changes. -->
<script lang="ts" module>
  import { createSubscriber } from "svelte/reactivity";

  const hasSpeech = "speechSynthesis" in window;
  // Browsers list their voices a moment after they are first asked. Safari before 16 has only the handler.
  const followVoices = createSubscriber((update) => {
    speechSynthesis.onvoiceschanged = update;
    return () => (speechSynthesis.onvoiceschanged = null);
  });

  /** What the page is saying. Chrome never reports the end of an utterance that nothing holds on to. */
  let spoken: SpeechSynthesisUtterance | undefined;

  function voices(): SpeechSynthesisVoice[] {
    if (!hasSpeech) return [];
    followVoices();
    return speechSynthesis.getVoices();
  }
</script>

<script lang="ts">
  import { language } from "../../app/language.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { inWords, voiceFor } from "./speech.ts";

  /** A little slower than a voice reads to adults. */
  const RATE = 0.9;
  const SPEAKER = "M3 9v6h4l5 4V5L7 9zM16 9q2.5 3 0 6M19 6q5 6 0 12";
  const STOP = "M6 6h12v12H6z";

  interface Props {
    text: string | false | null | undefined;
    /** It comes before the first text that is read, and not before later ones. */
    intro?: string;
  }

  let { text, intro }: Props = $props();
  let firstText: string | undefined;
  const current = $derived(text);
  const voice = $derived(voiceFor(voices(), language.code, navigator.languages));
  let reading = $state.raw<{ text: string; voice: SpeechSynthesisVoice }>();
  const isReading = $derived(!!current && reading?.text === current);
  let own: SpeechSynthesisUtterance | undefined;

  /** Safari speaks only from within a tap, so this cannot wait for an effect. */
  function read(): void {
    const asked = !isReading && voice && current ? { text: current, voice } : undefined;
    reading = asked;
    // Another button's text may still be being read.
    speechSynthesis.cancel();
    if (!asked) return;
    const utterance = new SpeechSynthesisUtterance(
      inWords(sentences(asked.text === (firstText ??= asked.text) && intro, asked.text)),
    );
    Object.assign(utterance, { voice, lang: asked.voice.lang, rate: RATE });
    utterance.onend = utterance.onerror = () => {
      if (spoken === utterance) spoken = undefined;
      if (reading === asked) reading = undefined;
    };
    speechSynthesis.speak((spoken = own = utterance));
  }

  function stop(): void {
    if (own && own === spoken) speechSynthesis.cancel();
  }

  $effect(() => (current ? stop : undefined));
</script>

<svelte:window onpagehide={stop} />

{#if voice && current}
  <Button
    size="small"
    tone={isReading ? "sun" : "plain"}
    aria-label={t("page.read.aloud", { reading: isReading })}
    onclick={read}
  >
    <Icon path={isReading ? STOP : SPEAKER} />
  </Button>
{/if}
