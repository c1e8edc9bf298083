# A guide with no arm, in an invented laboratory.
format: 1
include: [common]
notes: [notes/landmarks.md, notes/laboratory.md]
demo:
  - Good morning, Dobby.
  - I'm interested in things that fly.
  - Yes, please.
  - Who founded the laboratory?
  - How much did the drones cost?
  - How fast are they?
  - Thank you.

persona:
  about: ["I'm Dobby, the guide of the Larkfield Robotics Laboratory. I can show you round and answer questions."]
  greeting:
    - "Hello, and welcome to Larkfield! I'm Dobby. What are you interested in?"
    - Hello again! Ask me anything about the laboratory.
  thanks: ["You're very welcome.", "It's what I was built for.", My pleasure.]
  farewell: ["Goodbye, and thanks for visiting Larkfield!"]

robots:
  dobby:
    names: [Dobby]
    at: entrance
    speed_m_s: 0.9
    skills: [go_to, find, follow]

things:
  entrance: {names: [entrance, front door, exit], position_m: [0, 0]}
  user: {kinds: [person], at: entrance, position_m: [0.5, 0.5]}

  history_wall: {kinds: [landmark], position_m: [3, 0]}
  soccer_field: {names: [soccer field, football pitch], kinds: [landmark], position_m: [7, 1]}
  drone_cage: {kinds: [landmark], position_m: [11, 1]}
  water_tank: {kinds: [landmark], position_m: [14, 4]}
  mars_yard: {kinds: [landmark], position_m: [14, 8]}
  greenhouse: {kinds: [landmark], position_m: [11, 11]}
  machine_shop: {names: [machine shop, workshop], kinds: [landmark], position_m: [7, 11]}
  gait_studio: {kinds: [landmark], position_m: [3, 11]}
  surgery_suite: {kinds: [landmark], position_m: [0, 8]}
  model_apartment: {names: [model apartment, apartment], kinds: [landmark], position_m: [0, 4]}
