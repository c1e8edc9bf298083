# More voices to give orders in.
john:
  repo: rhasspy/piper-voices
  licence: MIT, and see its model card
  becomes: piper
  files:
    en/en_US/john/medium/en_US-john-medium.onnx: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
    en/en_US/john/medium/en_US-john-medium.onnx.json:
cori:
  repo: rhasspy/piper-voices
  licence: MIT, and see its model card
  becomes: piper
  files:
    en/en_GB/cori/high/en_GB-cori-high.onnx: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
    en/en_GB/cori/high/en_GB-cori-high.onnx.json:
