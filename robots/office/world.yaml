# A courier with a locker and no arm, among 16 desks and 7 shared facilities.
format: 1
include: [common]
wake_words: [hey robot]
errands: {robot: robot, patience_s: 120}
demo:
  - Courier, take Alice's stapler to Ben.

robots:
  robot:
    names: [Courier, robot]
    at: reception
    speed_m_s: 1
    numbers: {payload_kg: 5}
    skills: [go_to, pick_up, put_down, bring, find, follow]
    stops_by: braking

things:
  reception: {names: [reception, front desk], kinds: [room], position_m: [0, 0]}
  kitchen: {kinds: [room], position_m: [17, 2]}
  meeting_room: {names: [meeting room, conference room], kinds: [room], position_m: [17, 7]}
  lounge: {names: [lounge, break room], kinds: [room], position_m: [17, 12]}
  mail_room: {names: [mail room, post room], kinds: [room], position_m: [0, 12]}
  supply_cabinet: {names: [supply cabinet, cupboard], kinds: [furniture], position_m: [0, 8]}
  printer: {names: [printer, copier], kinds: [device], position_m: [0, 4], owner: elena}

  robin_desk: {names: [Robin's desk], kinds: [furniture], position_m: [3, 2], owner: user}
  user: {names: [Robin], kinds: [person], at: robin_desk}
  robin_notebook: {names: [notebook], kinds: [item], at: robin_desk, owner: user, numbers: {mass_kg: 0.2}}
  robin_mug: {names: [mug], kinds: [item], at: robin_desk, owner: user, numbers: {mass_kg: 0.3}}
  robin_umbrella: {names: [umbrella], kinds: [item], at: robin_desk, owner: user, numbers: {mass_kg: 0.4}}

  alice_desk: {names: [Alice's desk], kinds: [furniture], position_m: [6, 2], owner: alice}
  alice: {names: [Alice], kinds: [person], at: alice_desk}
  alice_stapler: {names: [stapler], kinds: [item], at: alice_desk, owner: alice, numbers: {mass_kg: 0.3}}
  alice_pen: {names: [pen], kinds: [item], at: alice_desk, owner: alice, numbers: {mass_kg: 0.02}}
  alice_headphones: {names: [headphones], kinds: [item], at: alice_desk, owner: alice, numbers: {mass_kg: 0.2}}

  ben_desk: {names: [Ben's desk], kinds: [furniture], position_m: [9, 2], owner: ben}
  ben: {names: [Ben], kinds: [person], at: ben_desk}
  ben_charger: {names: [charger], kinds: [item], at: ben_desk, owner: ben, numbers: {mass_kg: 0.2}}
  ben_calculator: {names: [calculator], kinds: [item], at: ben_desk, owner: ben, numbers: {mass_kg: 0.1}}
  ben_mug: {names: [mug], kinds: [item], at: ben_desk, owner: ben, numbers: {mass_kg: 0.3}}

  carla_desk: {names: [Carla's desk], kinds: [furniture], position_m: [12, 2], owner: carla}
  carla: {names: [Carla], kinds: [person], at: carla_desk}
  carla_scissors: {names: [scissors], kinds: [item], at: carla_desk, owner: carla, numbers: {mass_kg: 0.1}}
  carla_tape: {names: [tape], kinds: [item], at: carla_desk, owner: carla, numbers: {mass_kg: 0.1}}
  carla_marker: {names: [marker], kinds: [item], at: carla_desk, owner: carla, numbers: {mass_kg: 0.02}}

  dev_desk: {names: [Dev's desk], kinds: [furniture], position_m: [3, 5], owner: dev}
  dev: {names: [Dev], kinds: [person], at: dev_desk}
  dev_usb_stick: {names: [usb stick], kinds: [item], at: dev_desk, owner: dev, numbers: {mass_kg: 0.01}}
  dev_charger: {names: [charger], kinds: [item], at: dev_desk, owner: dev, numbers: {mass_kg: 0.2}}
  dev_mouse: {names: [mouse], kinds: [item], at: dev_desk, owner: dev, numbers: {mass_kg: 0.1}}

  elena_desk: {names: [Elena's desk], kinds: [furniture], position_m: [6, 5], owner: elena}
  elena: {names: [Elena], kinds: [person], at: elena_desk}
  elena_pen: {names: [pen], kinds: [item], at: elena_desk, owner: elena, numbers: {mass_kg: 0.02}}
  elena_ruler: {names: [ruler], kinds: [item], at: elena_desk, owner: elena, numbers: {mass_kg: 0.05}}
  elena_umbrella: {names: [umbrella], kinds: [item], at: elena_desk, owner: elena, numbers: {mass_kg: 0.4}}

  farid_desk: {names: [Farid's desk], kinds: [furniture], position_m: [9, 5], owner: farid}
  farid: {names: [Farid], kinds: [person], at: farid_desk}
  farid_stapler: {names: [stapler], kinds: [item], at: farid_desk, owner: farid, numbers: {mass_kg: 0.3}}
  farid_calculator: {names: [calculator], kinds: [item], at: farid_desk, owner: farid, numbers: {mass_kg: 0.1}}
  farid_printer: {names: [desk printer], kinds: [device], at: farid_desk, owner: farid}

  gina_desk: {names: [Gina's desk], kinds: [furniture], position_m: [12, 5], owner: gina}
  gina: {names: [Gina], kinds: [person], at: gina_desk}
  gina_marker: {names: [marker], kinds: [item], at: gina_desk, owner: gina, numbers: {mass_kg: 0.02}}
  gina_scissors: {names: [scissors], kinds: [item], at: gina_desk, owner: gina, numbers: {mass_kg: 0.1}}
  gina_notebook: {names: [notebook], kinds: [item], at: gina_desk, owner: gina, numbers: {mass_kg: 0.2}}

  hugo_desk: {names: [Hugo's desk], kinds: [furniture], position_m: [3, 8], owner: hugo}
  hugo: {names: [Hugo], kinds: [person], at: hugo_desk}
  hugo_screwdriver: {names: [screwdriver], kinds: [item], at: hugo_desk, owner: hugo, numbers: {mass_kg: 0.1}}
  hugo_tape: {names: [tape], kinds: [item], at: hugo_desk, owner: hugo, numbers: {mass_kg: 0.1}}
  hugo_mouse: {names: [mouse], kinds: [item], at: hugo_desk, owner: hugo, numbers: {mass_kg: 0.1}}

  ines_desk: {names: [Ines's desk], kinds: [furniture], position_m: [6, 8], owner: ines}
  ines: {names: [Ines], kinds: [person], at: ines_desk}
  ines_headphones: {names: [headphones], kinds: [item], at: ines_desk, owner: ines, numbers: {mass_kg: 0.2}}
  ines_usb_stick: {names: [usb stick], kinds: [item], at: ines_desk, owner: ines, numbers: {mass_kg: 0.01}}
  ines_ruler: {names: [ruler], kinds: [item], at: ines_desk, owner: ines, numbers: {mass_kg: 0.05}}

  jonas_desk: {names: [Jonas's desk], kinds: [furniture], position_m: [9, 8], owner: jonas}
  jonas: {names: [Jonas], kinds: [person], at: jonas_desk}
  jonas_charger: {names: [charger], kinds: [item], at: jonas_desk, owner: jonas, numbers: {mass_kg: 0.2}}
  jonas_pen: {names: [pen], kinds: [item], at: jonas_desk, owner: jonas, numbers: {mass_kg: 0.02}}
  jonas_screwdriver: {names: [screwdriver], kinds: [item], at: jonas_desk, owner: jonas, numbers: {mass_kg: 0.1}}

  kira_desk: {names: [Kira's desk], kinds: [furniture], position_m: [12, 8], owner: kira}
  kira: {names: [Kira], kinds: [person], at: kira_desk}
  kira_stapler: {names: [stapler], kinds: [item], at: kira_desk, owner: kira, numbers: {mass_kg: 0.3}}
  kira_umbrella: {names: [umbrella], kinds: [item], at: kira_desk, owner: kira, numbers: {mass_kg: 0.4}}
  kira_hole_punch: {names: [hole punch], kinds: [item], at: kira_desk, owner: kira, numbers: {mass_kg: 0.4}}

  liam_desk: {names: [Liam's desk], kinds: [furniture], position_m: [3, 11], owner: liam}
  liam: {names: [Liam], kinds: [person], at: liam_desk}
  liam_calculator: {names: [calculator], kinds: [item], at: liam_desk, owner: liam, numbers: {mass_kg: 0.1}}
  liam_marker: {names: [marker], kinds: [item], at: liam_desk, owner: liam, numbers: {mass_kg: 0.02}}
  liam_printer: {names: [desk printer], kinds: [device], at: liam_desk, owner: liam}

  maya_desk: {names: [Maya's desk], kinds: [furniture], position_m: [6, 11], owner: maya}
  maya: {names: [Maya], kinds: [person], at: maya_desk}
  maya_scissors: {names: [scissors], kinds: [item], at: maya_desk, owner: maya, numbers: {mass_kg: 0.1}}
  maya_hole_punch: {names: [hole punch], kinds: [item], at: maya_desk, owner: maya, numbers: {mass_kg: 0.4}}
  maya_mug: {names: [mug], kinds: [item], at: maya_desk, owner: maya, numbers: {mass_kg: 0.3}}

  noor_desk: {names: [Noor's desk], kinds: [furniture], position_m: [9, 11], owner: noor}
  noor: {names: [Noor], kinds: [person], at: noor_desk}
  noor_tape: {names: [tape], kinds: [item], at: noor_desk, owner: noor, numbers: {mass_kg: 0.1}}
  noor_usb_stick: {names: [usb stick], kinds: [item], at: noor_desk, owner: noor, numbers: {mass_kg: 0.01}}
  noor_notebook: {names: [notebook], kinds: [item], at: noor_desk, owner: noor, numbers: {mass_kg: 0.2}}

  oscar_desk: {names: [Oscar's desk], kinds: [furniture], position_m: [12, 11], owner: oscar}
  oscar: {names: [Oscar], kinds: [person], at: oscar_desk}
  oscar_ruler: {names: [ruler], kinds: [item], at: oscar_desk, owner: oscar, numbers: {mass_kg: 0.05}}
  oscar_mouse: {names: [mouse], kinds: [item], at: oscar_desk, owner: oscar, numbers: {mass_kg: 0.1}}
  oscar_headphones: {names: [headphones], kinds: [item], at: oscar_desk, owner: oscar, numbers: {mass_kg: 0.2}}
