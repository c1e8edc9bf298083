# Tells the talk around an order from the order. Model-written.
openers: >-  # Skipped at the start of a clause.
  and, but, or, then, well, right, alright, all, anyway, actually, also, first, next, finally, maybe, perhaps, kindly,
  quickly, slowly, gently, carefully
groups: everyone, everybody, guys, folks, team, robot, robots
particles: up, down, off, out, over, away  # Parts of skills' names that tell nothing by themselves.
called: robot, robots, you, one, ones, two, three  # What ends an address, as in "blue robot".
asking: >-  # A sentence with one of these asks for something.
  you to, you could, you can, you would, you'd, you should, you must, you need, you might, you'll, you will, can you,
  could you, would you, will you, please
breaks: so, now, anyway  # A clause that opens with one of these is as good as a new sentence.
governing: >-  # Shortly before a robot's name, one of these may change what follows.
  if, unless, when, whenever, once, until, after, before, except, but, without, than, with, all, both, others
quoting: >-  # So may one of these, even from the sentence before.
  suppose, imagine, pretend, example, following, say, says, said, saying, tell, tells, told, telling, shout, shouts,
  shouted, yelled, screamed, called, asks, asked, wrote
revising: >-  # After an order, a sentence with one of these may change it, put it off or take it back.
  oops, should, supposed, mind, mistake, forget, rather, kidding, joke, joking, ignore, scratch, cancel, back, myself, only, one, ones, other,
  same, too, also, here, there, thought, thoughts, idea, if, unless, when, once, until, after, before, tomorrow, later
verbs: >-  # A clause that opens with one of these may be an order, whether or not the world has a skill for it.
  abort, abseil, accelerate, accompany, account, acknowledge, acquaint, activate, add, address, adjust, admit, advance,
  advise, aim, air, airplane, allocate, allow, alter, analyse, anchor, angle, announce, apply, arm, arrange, ask,
  asphalt, aspirate, assess, assist, attach, attack, attenuate, auger, autoclave, award, backfill, backwash, bag, bail,
  bake, balance, bale, ballast, bank, bash, bathe, batten, be, beam, bed, beef, beep, begin, bell, bench, bend, bib,
  bin, bind, blade, blank, blast, bleed, block, blow, blunt, bolt, bone, book, boom, boost, bore, borrow, bottle,
  bounce, bowl, box, brace, brake, breach, break, bribe, brighten, bring, broadcast, broaden, brush, buck, buff, buffer,
  build, bump, bundle, bung, burn, burnish, bury, bust, butt, button, buy, buzz, bypass, call, calm, cancel, cant, cap,
  caption, capture, carry, cart, carve, cast, centre, centrifuge, chalk, change, char, charge, chart, chase, check,
  cheer, chew, chill, chip, chirp, chlorinate, choke, choose, chop, chuck, churn, cinch, circulate, clamp, class, claw,
  clean, clear, click, climb, clip, close, club, coach, coat, coax, cock, cocoon, coil, collapse, collar, collect, comb,
  come, commence, compact, compress, concentrate, concertina, confine, connect, continue, convey, cook, cool, copy,
  corkscrew, correct, count, couple, course, cover, crab, crack, cradle, cram, cramp, crank, crate, create, credit,
  creep, crisp, crook, crop, cross, crosscut, crossfade, crowd, crush, cube, cue, cull, cup, curl, cut, dab, dam, damp,
  dampen, dance, darken, deactivate, deal, debark, debit, debone, deburr, decelerate, decontaminate, decrease, deduct,
  deepen, deflate, degrease, delay, delete, deliver, demand, deploy, depopulate, depress, depressurise, descale,
  desolder, destroy, detach, dethorn, dial, dib, dig, digitise, digitize, dilute, dim, dip, dirty, disarm, discharge,
  disconnect, discount, disengage, dish, disinfect, dismantle, dismiss, dispense, distribute, ditch, dither, divert,
  divide, do, dock, dodge, dog, don't, dose, douse, dovetail, drag, drain, drape, draw, drench, dress, drill, drip,
  drive, drop, dry, duck, dump, dunk, dust, ease, eject, electroplate, elevate, empty, end, energise, engage, engrave,
  enlarge, enter, entertain, erase, escort, examine, excavate, exchange, excite, expel, export, expose, express, extend,
  extinguish, extract, face, fade, fan, fasten, fatten, favour, feed, ferry, fetch, fettle, file, fill, fillet, film,
  find, finish, fire, firm, fish, fit, fix, fixture, flag, flake, flash, flatten, flex, flick, flip, float, flood, flow,
  fluff, flush, fly, focus, fog, fold, follow, force, forge, forget, fork, frame, free, freshen, frighten, front,
  fuller, furl, fuse, gain, gather, gauge, gesture, get, gift, gig, gild, give, glaze, go, govern, grab, graffiti,
  grant, grease, greet, grill, grind, grip, grit, groom, group, guide, guillotine, hammer, hand, hang, harden, harrow,
  harvest, haul, have, head, heap, heat, heave, help, herd, hibernate, hike, hit, hitch, hoist, hold, hollow, hone,
  honk, hook, hoover, hose, host, house, hover, hug, hunt, hurry, hush, ice, ignore, impress, inch, include, increase,
  index, inflate, inscribe, inspect, install, introduce, invite, invoice, iron, irrigate, isolate, issue, jack, jet,
  jog, join, jot, jump, keep, key, kick, kill, kiln, kit, knead, knock, knot, label, lacquer, laminate, land, laser,
  lash, latch, lather, launch, launder, lavage, lay, lead, lean, leave, lend, lengthen, let, let's, letter, level,
  lever, lift, light, lighten, limit, line, list, liven, load, loan, lob, locate, lock, log, look, loop, loosen, lop,
  lose, lower, lube, lubricate, lug, lull, lure, machine, magnify, make, map, mark, marry, mask, massage, mate, mattock,
  measure, megger, meter, mill, mince, mind, mist, mitre, mix, model, mop, motor, mount, move, mow, muck, mute, nail,
  narrow, neaten, nestle, net, never, nip, nod, normalise, nose, notify, nudge, nuke, offer, offload, offset, oil, open,
  order, overlay, pace, pack, pad, padlock, page, paint, pan, pare, park, part, pass, patch, patrol, pave, pay, peel,
  peg, pellet, pen, penalise, pencil, personalise, photocopy, photograph, pick, pile, pin, pinch, ping, pipe, pitch,
  pivot, place, plane, plant, plate, play, plot, plough, pluck, plug, plump, point, poke, polish, pollinate, poo, pop,
  position, pour, power, preheat, prepare, present, press, pressure, pressurise, pretreat, price, print, probe, proceed,
  process, program, project, prop, propel, protect, prove, prune, puff, pull, pummel, pump, punch, purge, push, put,
  quench, queue, quicken, quiet, quit, quiz, rack, radio, raid, raise, rake, ramp, rank, ratchet, razor, reach, read,
  ream, rearrange, reassign, rebed, rebook, reboost, rebury, recall, recline, recommend, reconcile, record, recover,
  recut, redo, redraw, reduce, reel, refill, refrigerate, refund, register, rehouse, reimburse, rein, reinforce,
  reinstate, reissue, reject, rejoin, relax, release, relieve, relocate, remember, remind, remove, rename, render,
  renew, repeat, reperfuse, replace, replay, replenish, report, reposition, repress, repressurise, reprint, reproduce,
  request, reschedule, rescue, resize, respool, rest, restock, restore, resume, retire, retract, retreat, return,
  reverse, revive, revoke, revolve, reward, rewind, rid, riddle, rig, ring, rinse, rip, rise, roll, rotate, round,
  rouse, rout, rub, run, rush, rustle, sack, saddle, sail, salt, sample, sand, sanitise, save, saw, say, scale, scan,
  scare, scarify, scatter, schedule, scoop, scoot, score, scour, scrape, scratch, screen, screw, scribble, scrub, scuff,
  seal, search, season, seat, secure, see, seed, select, sell, send, separate, serve, set, settle, shadow, shake,
  shampoo, share, sharpen, shave, shed, sheet, shield, shift, shine, ship, shoo, shoot, shorten, shoulder, shout, shove,
  shovel, show, shower, shred, shrink, shuffle, shunt, shush, shut, sieve, sift, sign, signal, silence, simulate, sink,
  siphon, sit, size, skew, skim, skin, skip, slack, slacken, slam, slap, slate, slather, sleeve, slew, slice, slick,
  slide, slim, sling, slip, slope, slot, slow, sluice, smooth, smother, snake, snap, sneak, snip, snooze, snug, soak,
  solder, sort, sound, sow, space, spare, spatulate, speak, speed, spend, spin, spit, splash, splay, split, spoil,
  sponge, spot, spray, spread, spring, sprinkle, spritz, spur, squash, squeegee, squeeze, stack, stage, stamp, stand,
  start, stash, stay, steady, steam, steer, step, sterilise, stick, sticker, stiffen, stir, stock, stoke, store, stow,
  straighten, strap, stretch, strew, stride, strike, string, strip, strut, stuff, suck, suction, suds, suggest, summon,
  supply, support, suspend, swab, swap, sweat, sweep, swill, swing, swipe, swirl, switch, swivel, sync, tack, tackle,
  tag, take, talk, tally, tame, tamp, tap, tape, tar, tarmac, teach, tear, tee, telescope, tell, test, thicken, thin,
  thread, throttle, throw, thrust, tick, ticket, tickle, tidy, tie, tighten, tile, till, tilt, time, tint, tip, toast,
  toddle, tone, tool, toot, top, torch, torque, toss, tot, touch, tow, towel, trace, track, trade, train, tram,
  transfer, transmit, trap, travel, traverse, trawl, tread, treat, trench, trim, trolley, trowel, trundle, try, tuck,
  tumble, turn, tweak, twist, type, unbind, unblock, unbolt, unbutton, unchuck, unclamp, unclip, unclog, uncoil,
  uncouple, uncover, uncrate, uncup, uncurl, undo, undock, undog, unfold, unfurl, unhook, uninstall, unjam, unload,
  unlock, unmask, unmute, unnet, unreel, unroll, unsaddle, unscrew, unset, unsheet, unsolder, unspool, untack, unwind,
  unwrap, update, upload, upset, use, usher, vacuum, vault, veer, vent, ventilate, void, vortex, wake, walk, wallop,
  warm, warn, wash, watch, water, watermark, wave, weather, weatherproof, weed, weigh, weld, wet, wheel, whip, whirl,
  whisk, whistle, wick, widen, winch, wind, wipe, wire, withdraw, work, wrap, wrench, write, xerox, yank, zero, zoom
