# The published models that the runtime is prepared from. Weights are checked against their SHA-256.
hearing:
  repo: openai/whisper-base.en
  licence: Apache-2.0
  becomes: drafting  # CTranslate2, and a decoder that checks many tokens at once.
  files:
    config.json:
    generation_config.json:
    tokenizer.json:
    model.safetensors: d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5
ear:
  repo: openai/whisper-tiny
  licence: Apache-2.0
  becomes: ctranslate2
  files:
    config.json:
    generation_config.json:
    tokenizer.json:
    model.safetensors: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395
interpreter:
  repo: HuggingFaceTB/SmolLM2-135M-Instruct
  licence: Apache-2.0
  becomes: gguf
  quant: Q4_0  # llama.cpp reads a batch twice as fast as in Q8_0, and the cases come out the same.
  adapter: interpreter/small.safetensors
  files:
    config.json:
    tokenizer.json:
    model.safetensors: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c
large_interpreter:  # For worlds with skills of their own.
  repo: HuggingFaceTB/SmolLM2-360M-Instruct
  licence: Apache-2.0
  becomes: gguf
  quant: Q8_0  # In Q5_0 or Q4_0 it misreads more of the orders for skills that it was not trained on.
  adapter: interpreter/large.safetensors
  files:
    config.json:
    tokenizer.json:
    model.safetensors: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e
embedder:
  repo: Xenova/all-MiniLM-L6-v2
  licence: Apache-2.0
  becomes: copy
  files:
    onnx/model_quantized.onnx: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
    tokenizer.json:
reader:  # For worlds with notes.
  repo: cross-encoder/qnli-electra-base
  licence: Apache-2.0
  becomes: electra
  files:
    config.json:
    tokenizer.json:
    model.safetensors: 40ad4b33060068ccbcf22706e43a50df4d4f3e669b676a1caab51de0a15c0085
voice:
  repo: rhasspy/piper-voices
  licence: MIT, on public-domain recordings
  becomes: vits  # The same voice in less memory.
  files:
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json:
