# The stock chain's models.
hearing:
  repo: openai/whisper-base
  licence: Apache-2.0
  becomes: ctranslate2
  files:
    config.json:
    generation_config.json:
    tokenizer.json:
    model.safetensors: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
interpreter:
  repo: HuggingFaceTB/SmolLM2-1.7B-Instruct
  licence: Apache-2.0
  becomes: gguf
  quant: Q4_0
  files:
    config.json:
    tokenizer.json:
    model.safetensors: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8
