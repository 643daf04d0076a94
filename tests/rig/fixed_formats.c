// Preloaded into the product. ALSA's PulseAudio plugin takes any format, and no setting limits it.
// With this, a PCM named NAME_RATE_CHANNELS takes only that, in 16 bits, as a USB card does.

#define _GNU_SOURCE
#include <alsa/asoundlib.h>
#include <dlfcn.h>

int snd_pcm_hw_params_any(snd_pcm_t *pcm, snd_pcm_hw_params_t *params) {
  int (*any)(snd_pcm_t *, snd_pcm_hw_params_t *) = dlsym(RTLD_NEXT, "snd_pcm_hw_params_any");
  int result = any(pcm, params);
  unsigned rate, channels;
  if (result >= 0 && sscanf(snd_pcm_name(pcm), "%*[a-z]_%u_%u", &rate, &channels) == 2) {
    snd_pcm_hw_params_set_format(pcm, params, SND_PCM_FORMAT_S16_LE);
    snd_pcm_hw_params_set_channels(pcm, params, channels);
    snd_pcm_hw_params_set_rate(pcm, params, rate, 0);
  }
  return result;
}
