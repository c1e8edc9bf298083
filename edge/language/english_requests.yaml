# Requests to a courier, by what they ask for. They are model-written and model-labelled, and `|` parts them.

# Each name has one part in all of them.
cast: {Ann: source, Pat: printer, Bob: signer, Dan: signer, Cy: recipient, Eve: none}
things: {item: pen, paper: report, other: thing}
masks: {P: sam}

# A key's three words:
#   where the thing comes from: `me`, a `person`, `any` lender, a `print`, or it is `unsaid`;
#   what else is to be done: nothing (`plain`), `sign` it, return the `loan` afterwards, or it goes `back` now;
#   whom it is for: `me`, a `person`, or it is `unsaid`.
examples:
  any plain me: >-
    get me a pen | bring me the pen | I need to borrow a pen | can I get a pen | could I borrow a pen from somebody | fetch a pen | a pen, please | find a pen I can use |
    I want a pen | I could use a pen | my pen has run out, find me another | I've lost my pen, can you borrow one | I left my pen at home. Could you find one for me |
    I can't find my pen anywhere, get me someone else's | does someone have a spare pen | see if anybody has a pen and bring it over | ask around for a pen |
    who can lend me a pen | would anyone lend me a pen | hunt down a pen for me | I'm short of a pen | desperately need a pen at my desk |
    is it possible to get a pen sent over to me | I haven't got a pen and I need one now | go find out who has a pen and bring it here |
    could you source a pen, doesn't matter whose | any pen will do, just bring me one | I'd love a pen if someone isn't using theirs | pen needed at my desk |
    anybody's pen, to me | help, I have no pen | a pen would be really handy right now | can you help me out with a pen | I wonder if you could dig up a pen somewhere |
    find a pen and bring it back to me | borrow a pen and come back here | I'm going to need a pen, could you ask the others | please arrange the loan of a pen for me |
    send a pen my way | I have to borrow a pen off someone | I need to borrow something | borrow something for me | can you get me something |
    I'd like to borrow a thing from someone | could you borrow one for me | I need a loan of something, can you help | there's an item I'd like to borrow |
    anyone got a pen going spare | mine's dead, I need another pen | could you ask if someone has a pen I could borrow |
    I forgot my pen today. Can you borrow one from a coworker | quick, a pen | is anybody able to lend me a pen | on the hunt for a pen |
    let me borrow a pen from whoever | I'm stuck without a pen | pen please | Please borrow a pen for me. | I need a pen. | Can you find me a pen? |
    Could you get me a pen from someone? | Does anyone have a pen I could use? | Bring me a pen, please. | I need to borrow something. |
    Can you borrow something for me? | Please fetch me something from a colleague. | any chance of a pen? mine's vanished | ugh, no pen. can you rustle one up |
    could really do with a pen rn | who's got a pen I can nick for a sec? grab it for me pls | I'm after a pen, whoever has a spare | hook me up with a pen would you |
    a pen please, from anybody | hey can I borrow something | need to borrow a thing off someone | could you go borrow something for me real quick? |
    Would you be so kind as to locate a pen that I might borrow? | I seem to have mislaid my pen. Could you obtain another for me? |
    I am in need of a pen, if any colleague can spare one. | Is there a pen anywhere that I could have for a moment? |
    My pen broke, can you get me a replacement from someone? | Ask around for a pen and bring it to my desk. | I don't have a pen, could you borrow one for me? |
    Looking for a pen to borrow, anyone's is fine | Got a pen anywhere? I need one. | I was hoping to borrow an item from a colleague. |
    Could you help me borrow something? | I need to borrow a bit of kit. | There's something I need to borrow. | Can you ask around and borrow one for me? |
    So I've got this whole pile here and no pen, any way you could magic one up? | Please I am needing a pen, you can ask the colleagues? | pen. anyone's. my desk. |
    Somebody on this floor must own a pen, go and charm it off them for me | I'd kill for a pen right now | Can you do a lap and come back with a pen? |
    Hey, are you free to borrow something for me? | I'm missing something and need to borrow it | Borrowing job for you
  person plain me: >-
    I left the report on Ann's desk, please bring it back | I forgot my report at Ann's, could you get it | Ann was meant to give me the report |
    swing by Ann's desk, there's a report for me |
    get Ann's pen | bring me Ann's pen | I need Ann's pen | fetch a pen from Ann | get me the pen from Ann's desk | may I have Ann's pen | Ann has a pen I could use |
    ask Ann if she'll lend me her pen | go ask Ann for her pen | I want to borrow a pen off Ann | does Ann have a pen? if so bring it |
    Ann offered me her pen, please collect it | could Ann spare a pen for me | check if Ann's got a pen and bring it over |
    I think Ann keeps a pen in her drawer, can I have it | Ann should have a pen, go and get it | try Ann for a pen | hit Ann up for a pen |
    I'd like to use Ann's pen for a bit | my pen broke, can you get Ann's | borrow the pen on Ann's desk | have Ann put her pen in your locker and bring it to me |
    Ann promised to lend me a pen | would Ann mind if I took her pen | swing by Ann and pick up a pen for me | get a pen from Ann and bring it back here |
    can Ann lend me her pen | pen, Ann's, to my desk please | see Ann about a pen for me | Ann is letting me use his pen, could you bring it across |
    visit Ann and come back with a pen | get Ann to lend me a pen | find out whether Ann is using her pen, I need one | Ann's pen, to me please |
    I'm told Ann has a pen. Ask if I can borrow it | Ann, I believe, has a pen I could use | please request Ann's pen on my behalf |
    see whether Ann can part with her pen for an hour | bring over the pen that Ann keeps at her desk | I need a pen and Ann has one |
    Ann's the one with the pen, get it for me | could I trouble Ann for a pen | Borrow a pen from Ann for me. | Can I borrow Ann's pen? |
    Ask Ann for a pen and bring it here. | Ann has a pen. Could you borrow it for me? | Go to Ann and borrow their pen. | See if Ann can lend me a pen. |
    nip over to Ann and see if I can use their pen | pretty sure Ann's got a pen, mind grabbing it for me? | grab Ann's pen for me if they're ok with it |
    would Ann lend me a pen? go ask | need a pen, try Ann | pinch a pen off Ann for me | Kindly ask Ann whether I may use their pen, and bring it along. |
    I understand that Ann owns a pen; might I borrow it? | Ann said I could use their pen. Would you fetch it? |
    Could you check whether Ann would let me have the pen for a while? | Head over to Ann's desk and ask to borrow a pen for me. |
    I'd like the pen belonging to Ann, on loan. | Ask Ann to lend me a pen. | Is Ann's pen free? I'd like to use it. |
    I spotted a pen on Ann's desk this morning, ask nicely if I can have it | Please take from Ann the pen and bring to me |
    Ann never uses that pen, I'm sure I could borrow it | Would you twist Ann's arm for a loan of their pen | Ann's pen over here please |
    Go say hi to Ann and come back with a pen for me | bring me the report from Ann | fetch Ann's report | Ann has my report, get it back | get my pen back from Ann |
    Ann still has my pen and I need it | the report is with Ann, I need it | pick up the report Ann has for me | Ann has a report for me |
    collect the report on Ann's desk | I need the report off Ann | ask Ann for the report | go to Ann and get the report | Ann wants to give me the report |
    Ann was going to send me the report, can you carry it | Ann is holding the report, bring it here | I lent Ann the report and want it now |
    can you get Ann to hand over the report | Ann finished the report, I'd like it on my desk | Ann says the report is ready for pickup |
    I'm waiting for the report from Ann | have Ann load the report and bring it my way | report, from Ann to me | see Ann about the report and bring it back |
    I think I left my report at Ann's desk | does Ann have the report? please fetch it | Ann's got the report I asked for | get the signed report from Ann |
    Ann should have the report, can you bring it to me | the report is sitting on Ann's desk and I need it | Ann's done with the report, please collect it for me |
    could you get the report off Ann for me | bring me Ann's copy of the report | Ann needs to hand me the report | I'd like the report back from Ann |
    pick up from Ann: the report, for me | Ann is keeping the report for me | Get the report from Ann. | Ann has the report. Please bring it to me. |
    Can you pick up the report at Ann's desk for me? | Collect Ann's report and bring it here. | I need the report that Ann has. |
    Ann's sitting on the report, go get it for me | swing by Ann's and grab the report | I left the report with Ann, can you bring it back |
    the report should be ready at Ann's desk, I need it | chase Ann for the report and bring it over | Would you retrieve the report that is presently with Ann? |
    Ann has finished with the report; please bring it to my desk. | Please ask Ann to give you the report for me. | Ann has the report ready for me. |
    Go and see Ann, who has the report I need. | There's a report waiting for me on Ann's desk. | I gave Ann the report earlier and I need it back. |
    Ann owes me the report, go and collect it. | Ann has been meaning to give me the report all week, go and prise it off them |
    Please bring to me the report, it is by Ann | Incoming: the report, from Ann | If Ann is done reading the report I'd like it now |
    Relieve Ann of the report and bring it my way
  any plain person: >-
    Cy's pen has gone missing, could you find them another | Cy's pen just died, get her a spare from someone |
    Cy has run out of luck and needs a pen. See who's got one | Cy can't find their pen, please borrow one for them |
    I promised Cy a pen but haven't got one. Borrow one for them | I'm asking for Cy, who needs a pen |
    get Cy a pen | bring Cy a pen | Cy needs a pen | take a pen to Cy | find a pen for Cy | Cy wants to borrow a pen | can someone lend Cy a pen |
    Cy could use a pen, ask around | Cy's pen is broken, find her another | Cy lost his pen, please borrow one for him | Cy doesn't have a pen. Can you help |
    help Cy out with a pen from anyone | make sure Cy gets a pen, anyone's will do | see if anyone has a pen that Cy can borrow | a pen for Cy, please |
    Cy asked me for a pen but I don't have one, can you find one | track down a pen and drop it at Cy's desk | I need a pen for Cy |
    I'd like you to borrow a pen and deliver it to Cy | Cy is in need of a pen | fix Cy up with a pen | ask who has a pen and run it to Cy |
    Cy would like a pen from whoever can spare one | borrow a pen, it's for Cy | could you get a pen over to Cy from somebody | do me a favour and find Cy a pen |
    Cy is hunting for a pen | Cy is out a pen, borrow one for her | can you find someone to lend Cy a pen | Cy has been asking around for a pen |
    get hold of a pen for Cy to use | someone needs to lend Cy a pen, can you organise it | Cy's missing a pen | a pen to Cy please, from whoever |
    I promised Cy I'd find him a pen | Cy mentioned needing a pen. Mind borrowing one and taking it over | Borrow a pen for Cy. | Cy needs a pen. Can you find one? |
    Please get Cy a pen. | Find a pen and take it to Cy. | Could you borrow a pen from someone and bring it to Cy's desk? |
    Cy is looking for a pen, please sort one out. | Cy is stuck without a pen, can you track one down for them | sort Cy out with a pen pls |
    poor Cy has no pen. borrow one and run it over? | Cy was asking for a pen - see who has one and drop it at their desk | scrounge a pen on Cy's behalf |
    My colleague Cy requires a pen. Please borrow one on their behalf. | Please see to it that Cy receives a pen from whoever has one. |
    Could you arrange for a pen to be lent to Cy? | Cy hasn't got a pen; could you find one and bring it to them? |
    Cy forgot their pen today, can you borrow one for them? | Not for me but for Cy, can you get hold of a pen | Someone should have a pen. Get it to Cy please. |
    Cy just started and hasn't been given a pen, could you borrow one to tide them over | Please find for Cy one pen |
    I keep hearing Cy moan about not having a pen. Fix that, would you? | Rescue Cy: a pen is needed over there | Whoever has a pen, it should go to Cy for now
  person plain person: >-
    Ann wants Cy to have the report. Can you carry it | Ann would like Cy to see the report | Ann says Cy should get the report, so pick it up |
    Cy is after the report. Last I saw, Ann had it | bring the report to Cy; Ann has it at the moment |
    take Ann's pen to Cy | borrow Ann's pen for Cy | get a pen from Ann and give it to Cy | Cy needs Ann's pen | ask Ann to lend Cy a pen | bring Cy a pen from Ann |
    Cy wants to borrow a pen from Ann | Ann has a pen that Cy needs | carry Ann's pen over to Cy | get the report from Ann to Cy | take Ann's report to Cy |
    Ann has the report, take it to Cy | Cy needs the report from Ann | give Cy the report Ann has | move the report from Ann's desk to Cy's desk |
    go to Ann, get the report, and deliver it to Cy | Ann needs to get the report to Cy | Ann would like the report taken to Cy |
    Cy is asking for the report, Ann has it | the report is with Ann but should be with Cy | ask Ann for the report and pass it to Cy |
    collect the report at Ann's for Cy | Ann is done with the report and Cy is next | report: Ann to Cy | help Ann get the report over to Cy |
    deliver to Cy the report that Ann is holding | Ann owes Cy the report, can you run it across | fetch the report off Ann for Cy |
    Cy should get the report now that Ann has finished with it | Cy needs the report that's on Ann's desk | Ann's got the report. It should go to Cy |
    shift the report from Ann over to Cy | Ann has a report to hand to Cy | collect from Ann, deliver to Cy: the report | please see that the report gets from Ann to Cy |
    Cy wants the report, which Ann has | take the report off Ann and give it to Cy | Ann is sending Cy the report, you're carrying it | Take the report from Ann to Cy. |
    Pick up the report from Ann and give it to Cy. | Ann has the report and Cy needs it. | Bring Cy the report that is on Ann's desk. |
    Please carry Ann's report over to Cy. | Ann has the report, Cy wants it. do your thing | ferry the report from Ann over to Cy |
    grab the report off Ann and drop it with Cy | Cy is waiting on Ann's report, can you shuttle it across | report: pick up at Ann, drop off at Cy |
    Please transfer the report from Ann's desk to Cy's. | Cy requires the report, which is currently with Ann. | Have Ann give you the report, then take it to Cy. |
    Ann wants to send the report to Cy. | Get Cy the report from Ann. | The report needs to go from Ann to Cy. | Ann has a report for Cy, can you move it? |
    Play postman: Ann hands you the report, you hand it to Cy | The report is by Ann, please bring it for Cy | Cy can't start until the report comes over from Ann |
    Out of Ann's hands and into Cy's: the report | Would you shift the report off Ann's desk and onto Cy's
  any loan me: >-
    can someone lend me a pen? I'll send it back with you | borrow a pen off anyone for me, and when I give the word, take it back to them |
    get me a pen. I won't need it long, so come back for it | a pen please, just for a minute, then it goes back |
    get me a pen and return it | borrow a pen, then give it back | I need a pen briefly, then it can go back | bring me a pen and take it back when I say |
    find me a pen, I'll tell you when to return it | borrow a pen for me and see that it gets back to its owner |
    I want a pen for two minutes and then you can return it | fetch a pen and handle the return as well | lend me a pen from anyone and bring it back to them afterwards |
    a pen please, and take it home again after | can I have a pen? I'll send it back with you once I'm finished |
    get a pen to me, wait, and return it to whoever it came from | short loan of a pen, there and back | after I've used it take it back, but first get me a pen |
    I could use a pen. When I'm done, please drop it back | borrow me a pen and make sure it's returned | find a pen I can use and put it back afterwards |
    need a pen temporarily, with a return trip | get me someone's pen and hand it back to them later | get me a pen, and be ready to take it back |
    I need a pen for a sec, you can return it right after | bring a pen here and then back to wherever you found it | borrow a pen on my behalf and see to its return |
    a pen for me, on loan, back to the owner after | find me a pen and once I'm done with it bring it back to whoever owns it |
    I'd like a pen for five minutes. Please take care of returning it | can you borrow a pen for me and run it back when I'm finished with it |
    Borrow a pen for me and return it afterwards. | I need a pen for a minute. Take it back when I'm done. | Get me a pen, and give it back to its owner later. |
    Can you fetch a pen and return it once I have finished? | Please bring me a pen, then take it back after. | need a pen for 5 mins, you can run it back after |
    grab me a pen and drop it back with whoever lent it when I'm through | quick loan of a pen pls, then back to its owner |
    I only need a pen briefly, so fetch one and hang around to return it | I should like to borrow a pen briefly; please return it to its owner thereafter. |
    Fetch me a pen. I'll let you know when it can go back. | Bring me a pen from anyone, and when I'm finished, bring it back to them. |
    Could I get a pen on loan? You'd need to take it back afterwards. | Borrow a pen for me, wait until I've used it, then put it back where it came from. |
    I need a pen, and I'll need you to return it too. | Just a two minute job: get me a pen, then you can whisk it straight back |
    I need a pen only for short time, after you bring it back to the owner | Loan me a pen from somebody. You're in charge of getting it back to them. |
    Fetch a pen and stick around, because it'll need returning | Could I have a pen on a bring-it-and-take-it-back basis?
  person loan me: >-
    get Ann's pen and return it | borrow a pen from Ann, then give it back to her | bring me Ann's pen and take it back when I'm finished |
    ask Ann for a pen, and return it to Ann after | I need Ann's pen for a moment, she gets it back right after |
    fetch the pen from Ann and drop it back at her desk later | can I use Ann's pen? You can run it back once I'm through |
    Ann has a pen, borrow it and bring it back to him afterwards | get me a pen off Ann, I'll have you return it |
    see if Ann will lend her pen and promise you'll bring it back | borrow Ann's pen, wait for me to finish, and take it to Ann again |
    pick up Ann's pen for me and make sure she has it back afterwards | go to Ann for a pen, and when I'm done it goes back to Ann | Ann's pen to me, then back to Ann |
    I need to borrow Ann's pen, and you'll return it when I've finished | get a pen from Ann. When I'm done with it, take it back |
    ask Ann to lend me a pen and tell her it will come straight back | go to Ann for her pen and return it later on |
    can I have Ann's pen for a minute? Then back to her | bring me the pen from Ann, and afterwards get it back to her desk |
    quick loan of Ann's pen, return trip included | Borrow Ann's pen for me and return it afterwards. | Get a pen from Ann, and take it back to them when I'm done. |
    I'd like to borrow a pen from Ann. Please return it later. | Bring me Ann's pen and give it back to Ann after I have used it. |
    nab Ann's pen for me, it can go straight back once I'm done | ask Ann if I can have their pen for a bit and then get it back to them |
    pen from Ann pls, and return to sender after | lemme borrow Ann's pen, you can take it back later |
    Please obtain Ann's pen for me and restore it to them once I have finished. | Could you borrow the pen from Ann, bring it to me, and later return it to Ann? |
    Ask Ann for their pen; I'll use it and you can bring it back to them. | I need Ann's pen for ten minutes, then it has to go back. |
    Round trip please, Ann's pen to me and back again when I'm done. | I only want Ann's pen for one job, so bring it and later carry it back |
    Take a pen from Ann for me, after I finish you give it back | Ann will lend me a pen as long as it comes back, so please do both trips |
    Pop to Ann for their pen; return leg when I shout
  any loan person: >-
    get Cy a pen and return it afterwards | Cy needs a pen, take it back when she's done | borrow a pen for Cy and give it back later |
    find Cy a pen, and return it once he has finished
  person loan person: >-
    borrow Ann's pen for Cy and return it afterwards | take a pen from Ann to Cy and back again when it's no longer needed |
    Cy needs Ann's pen for a bit, then take it back to Ann
  me back person: >-
    return this pen to Cy | take Cy's pen back | give the pen back to Cy | bring Cy her pen back | I have Cy's pen, please return it |
    Cy lent me a pen and I'm done with it | this is Cy's pen, can you take it home | get this pen back to Cy | I no longer need Cy's pen |
    thanks to Cy for the pen, you can take it back now | come and collect Cy's pen and drop it back with him | Cy's pen needs to go back |
    send back the pen I got from Cy | I've had Cy's pen all week, hand it back for me | Cy is asking for his pen, I still have it |
    the pen I borrowed should go back to Cy | done with Cy's pen, off it goes | pick up the pen at my desk and return it to Cy |
    Cy probably misses her pen, it's here on my desk | return the report to Cy | put Cy's pen back on her desk | Cy's pen can go back now | I've finished with Cy's pen |
    could you drop Cy's pen back at her desk | here's Cy's pen, back it goes | I should give Cy the pen back, can you do it |
    Cy loaned me this pen, please return it with my thanks | take the pen I borrowed back to Cy | I'm holding on to Cy's pen and shouldn't be, return it please |
    Return Cy's pen. | Please take this pen back to Cy. | I'm done with Cy's pen. Can you return it? | Give Cy their pen back. |
    I borrowed a pen from Cy, please bring it back to them. | Cy's pen is still on my desk, run it back pls | finished with the pen, it goes back to Cy |
    can you reunite Cy with their pen? I've got it here | oops I still have Cy's pen. return it for me? | Cy wants their pen back, it's with me |
    I have finished with the pen that Cy lent me. Kindly return it. | This pen belongs to Cy; would you take it back? | Please return the pen I borrowed from Cy. |
    Time to get Cy's pen back to them, it's on my desk. | Collect Cy's pen from me and return it. | Cy needs their pen back, I have it here. |
    I owe Cy a pen, can you drop it back? | I've been hogging Cy's pen, it had better go home | Please bring again to Cy the pen, I finished |
    One pen, property of Cy, ready for return | Before I forget, Cy should get this pen back | That pen I had off Cy can be taken back now
  me back unsaid: >-
    return the pen | take this pen back | I'm done with the pen, please return it | give the pen back to its owner | this pen can go back now | return this
  me plain person: >-
    I'd like to lend Cy my pen | I've got a pen for Cy to borrow, please take it | I'm sending the report to Cy. Come and get it |
    there's a report on my desk for Cy | come by and pick up the report for Cy |
    give Cy my pen | bring my pen to Cy | lend my pen to Cy | Cy needs my pen | Cy can borrow my pen | I'm lending Cy my pen, come and get it |
    I said Cy could use my pen | Cy is welcome to my pen, please carry it over | take this pen to Cy | I'd like to loan my pen to Cy | my pen is for Cy, pick it up here |
    Cy needs a pen and can have mine | Cy is after a pen, take mine | I have a pen for Cy | get my pen over to Cy | Cy asked for my pen and I said yes |
    send my pen across to Cy's desk | collect my pen and hand it to Cy | Cy would like my pen, please take it to her |
    I'm happy for Cy to use my pen, come and collect it | loan Cy my pen | my pen should go to Cy | hand my pen over to Cy for me |
    Cy's going to borrow my pen. Pick it up from me | Take my pen to Cy. | Please lend Cy my pen. | Cy wants to borrow my pen. Can you carry it over? |
    Come and get my pen and give it to Cy. | Cy can have my pen, come grab it | run my pen over to Cy would ya | I promised Cy my pen, can you take it across |
    swing by for my pen and drop it with Cy | I have agreed to lend my pen to Cy. Please deliver it. | Cy asked to borrow my pen; it is here on my desk. |
    Let Cy have my pen, please. | I've got a pen that Cy can use, please take it over. | Pick up my pen and bring it to Cy. |
    Cy is borrowing my pen today, you're the taxi | Please carry to Cy my pen | I don't need my pen so Cy may as well have it | My pen, over to Cy, thanks |
    take the report to Cy | bring this report to Cy | give Cy the report | hand the report to Cy | get this report to Cy | send the report over to Cy |
    Cy needs this report | Cy should have the report I've got | this report is for Cy | the report goes to Cy | I've finished the report, please take it to Cy |
    I have a report that Cy is expecting | pick up the report from me and drop it with Cy | leave the report on Cy's desk | I owe Cy the report, it's here |
    can you pop over with this report to Cy | report for Cy, ready at my desk | I want Cy to have this report | come by my desk, there's a report for Cy |
    see that this report reaches Cy | take this to Cy | deliver it to Cy for me | take the report to Cy, she needs it today | slide the report over to Cy |
    would you mind dropping my report by Cy's | Cy asked me for the report. I have it here | the report on my desk needs to be with Cy by noon |
    I have the report. Pass it on to Cy | get the report into Cy's hands, I'll load it | take the signed report to Cy | grab this report and run it to Cy |
    I've got the report ready, Cy needs it | Cy is expecting this report from me | there's a report on my desk with Cy's name on it | please get my report to Cy's desk |
    I signed the report, now take it to Cy | the report is printed, just deliver it to Cy | this report is meant for Cy | report to Cy please | my report is due with Cy |
    Cy wants the report. It's with me | take the report off my desk and over to Cy | Take this report to Cy. | Please deliver the report to Cy. |
    I have the report here. Can you bring it to Cy? | Drop the report off at Cy's desk. | Give Cy my report. | Cy is waiting for the report on my desk. |
    got the report here for Cy, can you run it over | this report needs to get to Cy asap | pop the report on Cy's desk for me | mind walking my report over to Cy? |
    delivery for Cy: the report, pickup at my desk | come grab the report off me and hand it to Cy | Kindly convey the report from my desk to Cy. |
    I would be grateful if you could hand the report to Cy. | The report is ready for Cy; please collect it from me. | Please make sure Cy gets this report. |
    I need this report delivered to Cy. | Can you get the report over to Cy? I have it. | Here's the report, it's for Cy. | Send Cy the report I'm holding. |
    Save me the walk and get this report across to Cy | I am ready with the report, please bring for Cy | Cy keeps chasing me for the report. It's here, take it away |
    Outgoing: report, for Cy | Could the report in my tray find its way to Cy? | I printed the report already, it only has to reach Cy
  me plain unsaid: >-
    I need the report taken somewhere | I want this report carried over to someone | I need you to pass on the report |
    I'd like the report dropped off with somebody | I need the report sent over |
    deliver the report | take this report over | I need a report delivered | I have a delivery | please drop off this report | send this report out |
    can you carry the report for me | this report has to get to someone | I've got a report to send | pick up the report from my desk and take it to a coworker |
    the report is ready to go out | hand this report over for me | I want to send my report to somebody | deliver this |
    there's a report here that needs taking across the office | could you pass this report along | I need you to deliver something | get this report to the right person |
    take my pen to someone | I have a report here for a colleague | would you run a report over for me | this report needs to be delivered |
    I've got a report for you to deliver | need this report dropped off | come and get this report, it's a delivery | please take this report to someone for me |
    the report on my desk needs sending | can you make a delivery? It's the report | I need to get this report to a coworker | please courier my report |
    Deliver this report, please. | I have the report here and it needs delivering. | Can you take my report to a colleague? | got a report that needs dropping off |
    can you run this report over for me | my report has to go out to someone | I have a report to be delivered. | Please collect the report from me and deliver it. |
    I need this report taken to someone. | Could you drop off the report for me? | Can you bring this report over to my colleague? |
    Come and take this report off my hands, it has to go to somebody | I have one report for sending | Outgoing report at my desk, needs delivering
  unsaid plain me: >-
    get me the report | fetch the report | I need the report | pick up the report for me | can I have the report at my desk | somebody has the report, bring it to me |
    the report needs collecting and bringing here | I'd like the report brought to me | go and get the report, please |
    a colleague has a report for me, can you collect it | could you bring the report over here | find the report and bring it back to me |
    there's a report I need picked up | I'm missing the report, fetch it | get the report back for me | I want the report on my desk | can you go and get me the report |
    I need the report brought over | please collect the report and bring it to my desk | one of my colleagues has the report, I need it | the report, to me, please |
    I'm supposed to get the report today, can you fetch it | could you pick the report up from whoever has it | I'd like to see the report, can you get it |
    Bring me the report. | Can you collect the report for me? | I need the report here, please fetch it. | go grab the report for me | need the report over here pls |
    can you track down the report and bring it? | Please retrieve the report for me. | Someone has the report. I need it. | Could you go and pick up the report? |
    I'm waiting on the report, can you get it? | I could do with the report over here | Please bring to me the report |
    The report is floating around somewhere, get it for me
  print plain me: >-
    print the report | I need the report printed | get me a printout of the report | have the report printed and brought here | can someone print my report |
    find somebody to print the report for me | I want the report on paper | print this | print out the report and bring it back to me | the report needs printing |
    a hard copy of the report, please | I have no printer, please get the report printed | could you arrange a paper copy of the report |
    run off a copy of the report for me | who can print the report for me | I'd like to read the report on paper, bring me a copy |
    could somebody print the report and send it to me | I need a printed copy of the report at my desk | get the report printed out for me, anywhere |
    the report, printed, to me | any chance of a printout of the report | put the report through a printer and bring it here |
    ask around for someone who can print the report for me | Print the report for me. | Can you have the report printed? | I need a hard copy of the report. |
    Get someone to print my report and bring it here. | need the report on paper pls | can someone run off the report for me | printout of the report to my desk pls |
    I can't print, could you get the report printed somewhere | Kindly arrange for the report to be printed and brought to me. |
    My printer is broken. Could someone print the report? | I'd like a physical copy of the report. | Find someone with a printer and get me the report printed. |
    Can you get the report printed out and bring the pages back to me? | I hate reading on screen, so can I get the report as a printout |
    Please make print of the report and bring me | Any working printer will do, I just need the report in my hand | Get the report put on paper for me |
    ask Pat to print the report | have Pat print the report for me | get the report printed by Pat | Pat can print the report, bring it to me |
    print the report on Pat's printer | get a printout of the report from Pat | see if Pat will print my report
  print plain person: >-
    print the report and give it to Cy | Cy needs the report printed | get Cy a hard copy of the report | have someone print the report for Cy |
    Cy wants the report on paper | take a printout of the report to Cy | the report should be printed and sent to Cy |
    Cy asked for a paper copy of the report, can you sort it | print my report and drop it at Cy's desk | once the report is printed it goes to Cy |
    make sure Cy has a printed report | Cy can't print, so get the report printed and bring it to her | I want Cy to have a printout of the report |
    Cy needs a paper copy of the report | print off the report and run it to Cy | get the report printed and onto Cy's desk | a printout of the report for Cy, please |
    find someone to print the report and deliver it to Cy | Cy is waiting for the report in print | have the report printed out so Cy can read it |
    Print the report for Cy. | Have the report printed and take it to Cy. | Cy needs a printout of the report. | Please get a printed copy of the report to Cy. |
    Cy likes paper, so get the report printed and drop it over | hard copy of the report for Cy pls | get Cy a printout of the report |
    can the report be printed and left with Cy? | Please have a copy of the report printed and delivered to Cy. | Cy would like the report in hard copy. |
    Print out the report and leave it on Cy's desk. | Could you ask someone to print the report so that Cy has it on paper? | I need the report printed for Cy. |
    Cy refuses to read PDFs. Print the report and walk it over | Please make print of the report for Cy | One printed report to Cy's desk |
    See that the report gets printed and lands with Cy | ask Pat to print the report and take it to Cy | have Pat print the report for Cy |
    Cy needs the report, Pat can print it | get the report printed by Pat and give it to Cy
  me sign me: >-
    I need two people to sign the report: Bob first and Dan after | two sign-offs needed on my report, from Bob and from Dan |
    take this report to Bob and then to Dan; both need to sign | Bob signs the report, then Dan does, then I get it back |
    have Bob sign the report | get Bob to sign this | get the report signed by Bob and bring it back to me | Bob must sign this report | I need the report signed by Bob |
    take my report to Bob to be signed | this report is missing Bob's signature | ask Bob to sign my report, then return it |
    bring the report to Bob, wait while he signs, and come back | can you get Bob's initials on the report | the report needs Bob's approval, I want it back after |
    Bob said she'd sign the report, it's on my desk | go get a signature from Bob on this report | I have a report for Bob to sign |
    run this report by Bob for his sign off | the report is waiting on Bob to sign | come get my report, it needs signing by Bob |
    I want this report back with Bob's signature | let Bob sign the report and send it back my way | could Bob put his signature on this report |
    carry the report to Bob and bring it back signed | signature needed from Bob on my report | Bob needs to sign this report and then I need it back |
    I'm missing Bob's signature on my report | take the report to Bob, get his signature, bring it back | the report just needs a signature from Bob |
    can you get Bob to approve and sign this report for me | report to Bob for signature, then back here | I need a signature on this report, from Bob |
    my report is unsigned, Bob has to do it | Get this report signed by Bob. | I need Bob's signature on the report. |
    Take the report to Bob for signing and bring it back. | Bob has to sign my report. | Please ask Bob to sign the report and return it to me. |
    Bring the report to Bob and have them sign it. | need Bob's autograph on this report | run the report past Bob for a signature, then back to me |
    Bob still hasn't signed my report, can you take it over and wait for it | get Bob to scribble on the report so it's signed, and bring it back |
    my report needs sign-off from Bob | can Bob sign this report real quick? come get it | Please obtain Bob's signature on the report and return it to me. |
    The report on my desk awaits the signature of Bob. | Would you present this report to Bob for signature? |
    Take my report over to Bob, get it signed, and bring it back. | I need Bob to sign off on the report I have here. | Could you get a signature from Bob on my report? |
    Pick up the report from me, ask Bob for a signature, and come back with it. | See if Bob will sign this report, I need it back after. |
    I've filled in the report; it just needs Bob to sign. | This report is going nowhere until Bob signs it, so take it over and bring it back |
    Please bring the report to Bob for make signature, after again to me | Hunt down Bob, get my report signed, report back with it |
    All my report lacks is a signature, Bob's to be exact | Put this report under Bob's nose for signing | have the report signed | I need a signature on this report |
    the report has to be signed | take this report for signing | get somebody to sign my report and bring it back | this report is unsigned, can you get a signature |
    I need something signed | get this signed | my report is ready for signature | could you collect a signature for the report | I want this report back signed |
    this report is still unsigned | could you get this report signed off for me | the report needs someone's signature, then back to me |
    I've a report that has to be signed, can you take it | please have my report signed and returned | signature needed on this report | Get this report signed. |
    My report needs a signature. | Can you have the report signed and bring it back? | this report needs signing | gotta get my report signed |
    can you get a signature on the report for me | The report requires a signature before it comes back to me. | Could you take my report to be signed? |
    I need someone to sign this report. | Please get the right person to sign the report and bring it back. | This report is no good unsigned, can you see to it? |
    I need signature for the report | Signature run for my report please | have Bob and Dan sign the report | the report needs signing by Bob and then by Dan |
    get Bob's signature on the report and then Dan's | take the report to Bob and then Dan to sign | Bob signs this report first, Dan second |
    I need Bob to sign my report and after him Dan | ask Bob and then Dan for their signatures on the report and bring it back |
    this report needs Bob and Dan to sign it | get the report signed by Bob, then take it to Dan to sign too | after Bob signs the report, Dan has to as well |
    two signatures on my report please, Bob then Dan | bring the report to Bob for a signature, then to Dan for another, then back to me |
    Dan must sign the report after Bob has signed | both Bob and Dan have to approve this report | do the rounds with my report: Bob, then Dan, signatures from each |
    have Bob sign and Dan countersign my report | I need this report signed by Bob first and Dan second | get Bob's signature, then Dan's, on my report and return it |
    Bob and Dan have to sign the report, in that order | take this report to Bob to sign, then to Dan to sign, then back to me |
    the report needs a signature from Bob and another from Dan | ask Bob to sign my report and then Dan | first Bob signs the report, then Dan does |
    this report has to go past Bob and then Dan for signatures | have Bob sign the report, followed by Dan | get two signatures on the report, Bob's and Dan's |
    once Bob has signed my report, get Dan's signature as well | my report needs approval from both Bob and Dan | Bob, then Dan: I need their signatures on this report |
    Get the report signed by Bob and Dan. | I need signatures from Bob and then Dan on this report. | Have Bob sign the report, then Dan, and bring it back to me. |
    Bob and Dan both need to sign my report. | report needs two signatures: Bob first, then Dan | get Bob and then Dan to sign my report |
    take the report round to Bob and Dan for signing | I need both Bob's and Dan's signatures on this report |
    The report must be signed by Bob and countersigned by Dan. | Take my report first to Bob and then to Dan for their signatures. |
    Get Bob to sign this report, then get Dan to do the same, then return it. | Two people have to sign my report: Bob, followed by Dan. |
    Collect signatures on the report from Bob and Dan, in that order. | My report needs Bob's signature and then Dan's. |
    First Bob, then Dan - both need to sign this report. | My report has two blank lines, one for Bob to sign and one for Dan |
    Signature run with this report: Bob, Dan, home | Please the report must sign first Bob and after Dan | Start with Bob's signature on the report and finish with Dan's
  me sign person: >-
    I need Bob's signature on the report, and then Cy should get it | get Bob's signature on this report and then Cy can have it |
    signature from Bob on this report, then over to Cy please | Bob needs to sign my report. After that it belongs with Cy |
    could you bring this report to Cy, via Bob for a signature | I need the report signed by Bob, and then Cy wants it |
    get the report signed by Bob and deliver it to Cy | Bob signs the report, then it goes to Cy | Cy needs this report signed by Bob |
    take my report to Bob for his signature and then to Cy | before the report goes to Cy, Bob must sign it | ask Bob to sign the report and drop it with Cy |
    Cy is waiting for the report with Bob's signature, I have it here | get Bob to sign my report for Cy | this report needs Bob's sign off and then Cy gets it |
    pick up my report, have Bob sign, leave it at Cy's desk | give Cy the report after Bob has signed | take the report to Cy by way of Bob, who has to sign it |
    Bob has to approve this report and Cy needs it afterwards | my report should end up with Cy, signed by Bob |
    bring the report to Bob, get it signed, and hand it to Cy | Bob to sign my report, then on to Cy | Cy gets this report once Bob's signed it |
    have Bob sign the report and send it on to Cy | get a signature from Bob on this report and leave it with Cy |
    the report is for Cy, but it needs Bob's signature first | take the report to Bob for a signature and finish at Cy's desk |
    Cy can't use the report until Bob signs it, so do both | my report: signature from Bob, then Cy | I need this report signed by Bob and handed in to Cy |
    Bob should sign this report and Cy should receive it | after Bob signs the report, it goes to Cy, not back to me | Cy is expecting my report signed by Bob |
    bring this report to Cy with Bob's signature on it | Have Bob sign this report and take it to Cy. | Get my report signed by Bob, then give it to Cy. |
    The report needs Bob's signature before it goes to Cy. | Take the report to Bob to sign and then on to Cy. |
    get Bob's signature on this report then leave it with Cy | Cy needs my report but Bob has to sign it first | my report goes to Bob for signing and ends up with Cy |
    once Bob signs this report, hand it to Cy | After Bob has signed my report, please forward it to Cy. | Please deliver the report to Cy once Bob has signed it. |
    Take this report to Cy, but get Bob to sign it on the way. | I have a report for Bob to sign and Cy to file. |
    Get Bob's signature on the report and pass the signed copy on to Cy. | Take the report to Bob. When it's signed, Cy gets it. |
    Cy won't accept my report without Bob's signature, so get that first and then hand it in | Please bring the report to Bob for sign and after to Cy |
    This report: Bob to sign, Cy to keep | Swing past Bob for a signature on your way to Cy with my report | have Bob and Dan sign the report and take it to Cy |
    get the report signed by Bob, then Dan, and give it to Cy | Cy needs the report with signatures from Bob and Dan
  person sign me: >-
    go to Ann for the report, then Bob for a signature, then me | I want the report signed by Bob; Ann has it right now |
    can you get Bob to sign the report? It's on Ann's desk | first Ann, for the report, then Bob, to sign, then back here |
    get the report from Ann and have Bob sign it | Ann has the report, Bob needs to sign it, then I need it |
    pick up Ann's report, take it to Bob for signing, and bring it here | I need Bob's signature on the report that Ann has |
    ask Ann for the report and Bob for a signature, then come to me | the report is on Ann's desk and lacks Bob's signature. I want it when it's signed |
    bring me the report from Ann once Bob has signed it | fetch the report off Ann, run it by Bob to sign, and return it to me |
    Ann is holding a report for Bob to sign, I get it afterwards | get Ann's report signed by Bob for me | report from Ann, signed by Bob, to me |
    Ann has the report. Take it to Bob to sign and bring it to me | collect the report at Ann's, get Bob's signature, come to me |
    I need the report from Ann, signed by Bob | Bob must sign the report, which is with Ann, and then I want it |
    get the report off Ann and onto Bob's desk for signing, then mine | go to Ann for the report and to Bob for his signature, and bring it here |
    the report that Ann has needs Bob's signature before it comes to me | Get the report from Ann, have Bob sign it and bring it to me. |
    Ann has the report. I need it signed by Bob. | Collect the report from Ann and get Bob's signature on it for me. |
    grab the report off Ann, get Bob to sign, back to me | the report's with Ann. needs Bob's signature and then I want it |
    Bob has to sign the report that Ann is holding, then bring it here | Retrieve the report from Ann, obtain Bob's signature, and return it to me. |
    I need Ann's report back here with Bob's signature on it. | Go to Ann for the report, then to Bob to get it signed, then to me. |
    Have Bob sign the report on Ann's desk and bring it to me. | Take the report from Ann to Bob for signing, and then to me. |
    Ann prepared the report; collect it, get Bob to sign, and I'll take it from there | Take from Ann the report, Bob must sign, after bring to me |
    I want the report signed by Bob. You'll find it with Ann
  person sign person: >-
    get the report from Ann, have Bob sign it and take it to Cy | Ann has the report. Bob has to sign it before it goes to Cy |
    take Ann's report to Bob for signing and then to Cy | Cy needs the report from Ann with Bob's signature
  print sign me: >-
    print the report and get it signed by Bob | get the report printed, then have Bob sign it and bring it to me | I need a printout of the report with Bob's signature |
    Bob has to sign a hard copy of the report | print the report for Bob to sign and return it to me |
    have someone print the report and take it to Bob for a signature, then back here | the report needs printing and Bob's signature |
    I want the report on paper and signed by Bob | get Bob to sign the report after it's printed | print my report, ask Bob to sign, come back |
    print out the report, get Bob's signature, and bring it back | I need the report printed, with a signature from Bob |
    get a paper copy of the report to Bob for signing and then to me | Bob needs to sign the report, so print it first and bring it to me after |
    report: print, Bob signs, back to me | can you have the report printed and get Bob to sign it for me | Print the report and have Bob sign it. |
    I need the report printed and signed by Bob. | Get a printout of the report, take it to Bob for a signature and bring it to me. |
    print the report, Bob signs, bring it to me | need a paper copy of the report with Bob's signature on it |
    get the report printed off and have Bob put their name on it | Please have the report printed, then signed by Bob, then returned to me. |
    Bob needs to sign the report, but it has to be printed first. Then bring it to me. | I'd like a signed hard copy of the report; Bob is the one who signs. |
    Get someone to print the report so Bob can sign it, and bring it here. | The report only exists as a file. Get it printed, signed by Bob, and into my hands |
    Please make print of the report, Bob must sign, after bring to me | I need wet ink from Bob, so print the report, get the signature and come here |
    print the report and have it signed | I need the report printed and signed | get a signed printout of the report | ask Pat to print the report and Bob to sign it |
    have Pat print the report, then get Bob's signature on it | get the report printed by Pat and signed by Bob | print the report and have Bob and Dan sign it |
    get the report printed and signed by Bob and then Dan
  print sign person: >-
    print the report, have Bob sign it, and give it to Cy | Cy needs a printout of the report signed by Bob | get the report printed and signed by Bob for Cy |
    print the report, take it to Bob for signing and then to Cy | the report must be printed, Bob signs, Cy receives it |
    get Cy a hard copy of the report with Bob's signature on it | have the report printed and once Bob has signed it drop it with Cy |
    Bob needs to sign a paper copy of the report before it goes to Cy | print off the report, get Bob's autograph, leave it on Cy's desk |
    get the report printed, signed by Bob, and over to Cy | Cy wants a hard copy of the report that Bob has signed | print the report, Bob signs it, Cy gets it |
    print out the report, collect Bob's signature, and hand it to Cy | I need the report printed and signed by Bob, then delivered to Cy |
    the report goes to Cy, printed and with Bob's signature | have someone print the report, take it to Bob to sign, and finally to Cy |
    Print the report, get Bob to sign it, and deliver it to Cy. | Cy needs the report printed and signed by Bob. |
    Have the report printed, signed by Bob and taken to Cy. | report: print, signature from Bob, deliver to Cy |
    get a hard copy of the report signed by Bob and over to Cy | Cy is expecting a printed report with Bob's signature |
    Kindly have the report printed, present it to Bob for signature, and forward it to Cy. | Print the report for Bob to sign and then hand it to Cy. |
    Cy should get a printout of the report once Bob has signed it. | The report has to be printed, signed off by Bob and dropped at Cy's desk. |
    Three steps for the report: printing, Bob's signature, Cy's desk | Please make print of the report, Bob must sign, after give to Cy |
    Cy wants the report on paper and only once Bob has signed | have Pat print the report, get Bob to sign it and take it to Cy |
    Cy needs the report printed by Pat and signed by Bob
  none none none: >-
    I have a pen | Eve has a pen | I don't have a pen | I've got the report | where is the pen | where's my report | who has a pen | who has the report | find the pen |
    go to the pen | look for the report | go to Eve | go back to Eve | take a look at the pen | I gave Eve the report yesterday | Eve signed the report |
    I printed the report this morning | Eve brought me a pen | that's a nice pen | the report is very long | thanks for the pen | did Eve get the report |
    has Eve signed the report | I read the report | my pen is blue | Eve wrote the report | I took the pen out | I put the pen in | the pen is in the locker | got it |
    I get it | take it easy | put it down | drop it | leave it | what is a pen for | I will take the report to Eve myself | Eve is going to bring me the report |
    is the report printed yet | forget the pen | come back | I like this pen | Eve no longer has a pen | I own a pen | I've got a spare pen if anyone wants it |
    Eve has the report | Eve's got a pen | I lost the game | the report was late | I already have a pen | where did the report go | follow Eve | come here |
    go and find Eve | drive to Eve's desk | look for a pen | what does the report say | Eve is in the kitchen
