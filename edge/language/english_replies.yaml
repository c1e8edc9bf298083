# What people's lines to a courier mean. The examples are model-written and model-labelled, and `|` parts them.
# Any person is Sam in them, any thing the stapler, and any place the kitchen.
masks: {P: sam, PLACE: the kitchen}
things: {item: stapler, paper: stapler, other: stapler}

# A line with a negation is never a yes, unless the negation is part of one of these.
harmless: >-
  no hassle, no problem, don't see a problem, don't see any problem, can't see a problem, not going anywhere, not a prob, not a bother, not an issue, can't say no, wouldn't say no, no problemo, no prob, no probs, not a problem, no worries, no worry, no bother, no trouble, not at all, no sweat, no issue, no issues, no objection,
  no objections, no rush, no hurry, no biggie, no big deal, why not, don't see why not, can't see why not, don't mind, wouldn't mind, do not mind, not using, don't need,
  won't need, not need, don't use, never use, no longer need, no longer needed, not needed, no need, don't worry, not to worry, say no more, no doubt,
  don't lose, don't forget, don't drop, can't wait, no more use, no further use, couldn't have, not busy, nothing else, no changes, no complaints, not an issue, no stress, no drama, no dramas
negations: >-
  no, not, nope, nah, never, don't, dont, can't, cant, cannot, won't, wont, isn't, isnt, haven't, havent, hasn't, didn't, didnt, couldn't, wouldn't, shouldn't, doesn't,
  aren't, ain't, unable, nothing, neither, unfortunately, afraid, wish, tomorrow, wrong
# With one of these, it is not sure enough to be a yes.
hedges: maybe, perhaps, might, possibly, depends, unsure, dunno, unless, only if, probably, who knows, yeah right, as if
# With one of these, it has not happened yet.
future: >-
  will, i'll, ill, can do, i'm on it, gonna, going to, about to, let me, lemme, shortly, soon, almost, nearly, yet, in a, one sec, a sec, a second, a minute, a moment, hold on, hang on,
  putting, loading, signing, taking, grabbing, getting, looking, still, once, when, after
# Without one of these, it does not say that anything has happened.
deeds: >-
  done, in, inside, into, out, back, aboard, board, loaded, unloaded, put, placed, popped, dropped, packed, stowed, deposited, locker, got, have, i've, took, taken, grabbed,
  picked, collected, received, retrieved, removed, arrived, signed, signature, autograph, autographed, inked, approved, set, go, sorted, yours, mine, did, with me, with you
prepositions: at, in, on, to, of
# A question is neither a yes nor a no, unless it ends like this.
inquiring: (why|how come|when|which)\b
rhetorical: why not$
contrasts: but, though, however, except, although, only

examples:
  "yes": >-
    yes, i'm at my desk all morning | that's no hassle at all | i'm at my desk all day | yes, that works | sure, why not |
    mine's available | i have a stapler you can use | there's a spare on my desk | i can lend you one | should be fine | sure, come and see me |
    oh go on, since it's you | yes is okay for me | door's open | sure sure | wouldn't say no to a visit, come on by | yeah alright, give me a shout when you're here | of course, silly
    question | can be done | right-o | yes, no problem for me, i am in my desk | totally fine | i've got you covered |
    ofc | not a prob | absolutely, i'm here all day | i'm in all day, drop by | sure, i'm free now | ye that's cool | for you, anything | naturally | very well | anytime | that can be
    arranged | i should be glad to assist | go right ahead, i'm not busy | of course, give me two minutes to dig it out | fine, but be quick | i guess so | okay, but come soon as i leave at
    five | come along then | that would be no trouble whatsoever | yeah okay, whenever suits | i'll get it ready | i'll have it waiting for you | sure, it's ready to go | alrighty | no
    probs, head over | yep, can do | yeah that's no bother | course you can | i'm happy with that | okey doke, on your way | that's alright with me | come by, i'll sort it | yes, come and
    collect it | sure, send it along | bet | sounds like a plan | you can, yes | of course, anything to help | i'm good with that | works for me, see you shortly | yes, i'm available | i can
    manage that | not an issue, drop in | alright, i'll do it | by all means, do come along | fine with me, knock yourself out |
    sure | sure thing | of course | ok | okay | k | kk | alright | all right | fine | fine by me | no problem | no problem at all | not a problem | no worries | np |
    no worries, come by | why not | i don't see why not | i don't mind | go for it | be my guest | help yourself | come on over | come and get it | come get it | swing by |
    swing by whenever | pop over any time | send the robot over | yes, come over | yeah sure | yes of course | yep, no problem | happy to | happy to help | glad to help |
    with pleasure | my pleasure | absolutely | certainly | definitely | by all means | you bet | can do | will do | i can do that | i can | on it | i'm on it | sounds good |
    works for me | that works | that's fine | deal | you got it | consider it done | sure, i have one | i have one | i've got one | i've got a spare | i have a spare you can use |
    got one right here | mine is free | you can have mine | take mine | they can borrow mine | sam can use mine | sam is welcome to it | it's all yours | i'm not using it, take it |
    i don't need it today so go ahead | sure, just bring it back | yes but i need it back by five | ok but be careful with it | fine, as long as i get it back | sure, i'll print it |
    i can print that | i'll print it now | sending it to the printer | printing it now | yeah i can run that off | i'll have it ready | it will be ready when you get here |
    i'm at my desk | i'm here, come by | yes i'm in | i'm around all afternoon | bring it over | bring it on | send it my way | i'll sign it | sure, i'll sign | ready when you are |
    i'll be here | see you in a bit | ok see you soon | i'll be waiting | great, i'm expecting it | i suppose so | go on then | oh alright then | if you must | i guess that's ok |
    sure, give me five minutes and it's ready | i can help with that | me | i do | over here | count me in | i can lend the stapler | yes i have the stapler here | sure, anything for sam |
    that would be perfectly fine | i would be delighted to | you are most welcome to collect it | certainly, please come by at your convenience | ya sure come grab it | okie dokie | roger that |
    sure np | yup come thru | totally | for sure | no trouble at all | not a bother, come round | gladly | i'd be happy to lend it | it's on my desk, come and fetch it | easy | 👍 | leave it to me |
    yes you may | feel free | permission granted | no objection | i think i can manage that | there's one in my drawer, come over | i can sort that out | sorry for the late reply, yes that's fine
  affirm: >-
    yes, is correct | that's the size of it | affirmative, captain | yes indeed it is |
    ye | yas | yeh | mm hm | quite so | it certainly is | sure is | yeah, all good | yes, all good | that is correct | yes it is, go ahead | correct, yes | yep, exactly that | right you are
    | that's so | yes, that is the case | indeed it is | yup, it is | yes, confirmed | oh yes | very much so | that's a yes | yes, absolutely | yeah, it is | yes sir | yep yep | you are
    correct |
    yes | yeah | yep | yup | y | ya | yea | aye | yes yes | yes please | yes it is | it is | yes i have | i have | i did | yes i did | correct | that's correct | that's right | right | exactly |
    yes exactly | precisely | spot on | that's it | that's the one | indeed | yes indeed | affirmative | confirmed | i confirm | uh huh | mhm | yep that's right | yes that's what i meant |
    you got it right | you've understood correctly | that's exactly what i want | yes, that's the plan | perfect, that's it | bingo | quite right | yes thanks | yeah that's all correct |
    absolutely right | that is so | sounds right | looks right to me | all correct | 100% | yessir | yep, nailed it | true | it sure is | sure did | just so | yes, do that | yes, please proceed
  deny: >-
    no, is not | not as such, no |
    that is not the case | not so | definitely not | nuh uh | erm no | no, sorry, it isn't | nope, not the case | no it is not | certainly not | that's a no | naw | no, incorrect | i don't
    think so | nah, it's not | no, not at all | sadly no | oh no no |
    no | nope | nah | n | no no | negative | no it isn't | it's not | no i haven't | i didn't | not really | that's wrong | wrong | that's not right | not quite | not exactly | incorrect |
    no, that's not what i meant | that's not what i asked for | you misunderstood | you've got it wrong | no, you have that backwards | not what i said | nope, that's not it | no that's off |
    that isn't correct | you got that mixed up | no, wrong person | uh uh | afraid not | not at all what i wanted | close but no | no, not like that | hmm no
  "no": >-
    this isn't for me | that's not mine | sorry, not a good moment | no, i've got a deadline in an hour | i've too much on my plate | sam would be a better bet | sorry, i'm up to my neck in it |
    sorry, i'm up to my eyes in it | i'm about to jump on a call, so no | i don't have the authority to sign it | buried in work, sorry | that's beyond my sign-off limit | no, but have you tried sam | rushed off my feet today |
    not with those figures in it | i cannot make signature for this | my name's not going on that |
    sam owes me one, ask there | is better you ask sam | no luck here. sam, maybe? | i'd knock on sam's door instead |
    pick on somebody else today | sorry is not possible for me | i'm afraid my answer's no | any other day, honestly | up against it here, sorry | mmm, rather not | yeah, that's going to be
    a no from me |
    i'd like to help, but i have a deadline | sam is a better person to ask | that isn't mine to sign | above my pay grade, can't sign | i'd rather not put my name to it | sure, next week
    maybe | bug sam, they're free | i regret that i cannot oblige | that is rather inconvenient at present | i'm in the middle of something, sorry | thanks for asking, but no | i have far
    too much to do today | i suggest that you approach sam | sam would be better placed to help | have a word with sam | what about sam, i can't | i need legal to review it first, so no |
    someone else will have to sign | i don't have signing authority | i disagree with it and won't sign | i'm not the right person for this | no chance, flat out today | love to but no |
    drowning in work, sorry | gonna have to pass | bad timing | sorry, go to sam | sam could probably help, i can't | perhaps sam could, i'm busy | i'm not available for that | i'd prefer
    you didn't | please don't disturb me | i'm heads down, sorry | that won't work for me | i can't approve this as it stands | the numbers are off, i'm not signing | sorry, no time | see if
    sam is free, i'm not |
    no sorry | sorry, no | sorry, i can't | i can't | can't | can't right now | can't help, sorry | no can do | not today | not now | not this time | no way | absolutely not | i'd rather not |
    i would prefer not to | i'll pass | pass | i'm afraid i can't | i must decline | i have to say no | i won't | i refuse | not a chance | not possible | not happening | i'm using it | i need it myself |
    sorry, i'm using mine right now | i need it all day | it's in use | i don't lend that out | i don't lend my things | i'm too busy | i'm swamped | busy, sorry | i'm slammed today | up to my ears in work |
    i'm on a deadline | i'm tied up | i'm on a call | bad time | no time for that | i've got too much on | ask someone else | try someone else | find somebody else | not me | count me out |
    ask sam | try sam | sam has one | sam might have one | sam can do it | not me, but sam has one | can't, try sam instead | maybe sam can help | you'd better ask sam | check with sam | sam is your best bet |
    i think sam has a spare | sam's the one to ask | i won't sign that | i'm not signing this | i can't sign it | i'm not authorised to sign that | that's not mine to approve | i don't want it |
    i can't accept that | that's not for me | don't bring it | please don't come | i'd love to but i can't | yes but i need it myself | i would, but i'm using it | i have one but i need it |
    normally yes, but not today | wish i could | sure, but not until next week | yeah no | regrettably i am unable to assist | unfortunately that won't be possible | apologies, i have to turn this down |
    nah mate | soz cant | hard pass | no thanks | i'm not comfortable with that | leave me out of it | i'm going to have to say no | my hands are full | sorry, it's spoken for | i'm keeping hold of it | maybe another time
  lacks: >-
    i've mislaid my stapler | the printer's broken again | i've misplaced it |
    my printer's jammed | sorry, the printer's on strike | printer's down again | the printer's refusing to work | no stapler here, sorry | mine's been borrowed | i took mine home |
    my printer and i aren't on speaking terms | the printer is not work | it's printing stripes, so no |
    mine grew legs | i have not any stapler | snapped it yesterday, sorry | turned my desk upside down, it isn't here |
    i can't find my stapler | my printer is out of toner | sorry, the printer is broken | someone walked off with my stapler | my stapler went missing | my stapler is broken | i lost my
    stapler | mine's kaput | mine just eats paper | it's been on the blink all week | my printer is out of order | the cartridge is empty | printer's offline | it keeps showing a paper jam
    error | i am not in possession of one | mine has given up the ghost | had one, lost it | i don't have a stapler | no stapler here | the printer won't connect | can't print, it's playing
    up | mine died | i threw mine out | i've run out | no idea where mine is |
    i don't have one | i don't have it | haven't got one | i haven't got the stapler | i don't own one | i lost mine | mine is broken | mine broke last week | i can't find it | can't find mine anywhere |
    i gave it away | i left mine at home | mine's at home | it's gone missing | mine has disappeared | i no longer have it | don't have it any more | never had one | none here | i'm all out | i lent it to someone |
    someone already borrowed it | i lent mine to sam | sam has mine | i gave it to sam | my printer is broken | the printer is jammed | out of toner | out of paper | no ink | i have no printer | my printer's dead |
    yes, but it's broken | i thought i had one but no | it stopped working | somebody took mine | no idea where it went | the locker is empty | there's nothing in the locker | it's not in there | mine walked off ages ago
  away: >-
    i'm home with a cold | i'm in the other office today |
    i'm at the dentist right now | at a conference till friday | sorry, i'm at a client site all day | i'm at the hospital with my son | on a course this week | not on site today | at a wedding, back monday |
    halfway up a mountain, back monday | today i am not in office | i'm dialling in from home | took a sick day | in the car, won't be in before tomorrow | sure! oh hang on, i'm not even in
    the building today |
    i've already left | i'm at the doc's | i am attending a seminar elsewhere | i shall return on wednesday | on parental leave | i'm in berlin this week | sorry, working remotely | you just
    missed me, i'm on the bus | not at work today | on a beach in portugal | not in til thurs | gone for the day | i'm visiting a customer | at a trade show | i'm out of town | i'm at a
    funeral | in bed with the flu | i took the afternoon off | i'm on site somewhere else | nowhere near the office | i'm on jury duty | doing the school run | i'm at a training course all
    week | logged off for today, back in the morning |
    i'm out | i'm away | i'm out of the office | out of office until monday | ooo | ooo today | i'm not in | not in today | i'm not at my desk | away from my desk | afk | i'm not there | i'm not around |
    working from home | wfh today | i'm remote this week | i'm at home | home sick | off sick today | i'm on holiday | on vacation | on leave until the 12th | it's my day off | i'm off today | i'm travelling |
    on a business trip | at a conference | i'm at a client's | offsite all day | i'm at lunch | out for lunch | i've left for the day | already gone home | just left the building | on the train | i'm driving |
    at the dentist | at the doctor's | in a meeting | stuck in meetings all day | i'm in a workshop until five | back tomorrow | won't be back until thursday | i'm abroad | at the airport | i'm at the other site |
    yes but i'm out | sure, but i'm not in today | i would, but i'm working from home | i have one, but i'm away | happy to, only i'm on holiday | ok but i'm not in the office | no problem normally, but i'm off today |
    automatic reply: i am currently out of the office | i am away with limited access to messages | sorry, i'm not on the premises | picking up my kids | stepped out for a few hours | sorry, miles away today |
    you won't find me there today | nobody's at my desk, i'm in another city | i'm out running errands | not in the building | i'm in the kitchen in a meeting and can't leave | thanks for your message, i am on annual leave
  later: >-
    two secs | give me a minute, i'm on a call | i'll be right with you | hold on, finishing an email | finishing a call, one moment | just a tick | be with you in a second | a few secs |
    patience, robot | one moment please i am in call | literally ten seconds | let me put my sandwich down | nearly, nearly |
    hang on, i'm on the phone | on a call, one min | gimme a mo | yep just a tick | 2 secs | i shall attend to it momentarily | please allow me a minute | let me just finish this sentence |
    hold on, hands full | getting to it | not quite, bear with | give me a second | just finishing something up | be with you in a jiffy | in a bit | nearly, one more minute | i haven't got
    to it yet | not done it yet, sorry | thirty seconds | i'll do it shortly | doing it now | be patient, almost ready | a few more seconds | right with you | sorry, one minute, mid email |
    haven't yet, hang tight |
    one sec | one moment | just a second | just a minute | hold on | hang on | gimme a sec | give me a minute | two minutes | bear with me | in a moment | not yet | not just yet | not quite yet | almost | almost done |
    nearly there | nearly finished | working on it | still working on it | let me check | let me look | let me see if i can find it | i'll check | checking | looking for it | let me find it | i'll put it in now |
    putting it in now | i'm about to load it | will do in a sec | i'll take it out in a minute | coming | be right there | brb | reading it first | let me read it through | still signing | it's still printing |
    i'm still using it | i need it a bit longer | not done yet | i'm not finished | i haven't put it in yet | haven't done it yet | just finishing this email | let me finish this call first | a moment please | sec | 1 min |
    i'll tell you when i'm done | will let you know | i shall be with you shortly | two ticks | half a mo | ok, hold on a moment | sure, just a sec | hold your horses | getting it now | stand by | i'll get back to you
  done: >-
    put it in just now | the stapler is on board | done, my signature's on it | taken, thanks | collected, thanks |
    popped it in for you | that's in now | all good, i have the stapler | it's in for you | that's out now | that's signed now | all good, it's inside | okay, you've got it now |
    safe and sound with me | i took, thank you | out it came | you're empty, off you trot | arrived in one piece |
    consider it signed, it's back where it was | i made the signature, is inside | ink's drying in your locker | done, signed both pages |
    cargo aboard | is inside now | one stapler, delivered into your care | that's you loaded | i did put it | snug in the locker | and it's in. drive safe |
    i've got the stapler now | it's all yours, locker's shut | chucked it in for you | she's aboard | it has been placed in the locker | the stapler is safely inside | you may depart |
    locked and loaded | right, that's in | just put it in, take care of it | it's with you now | all packed, don't lose it | duly signed | i have signed and replaced it | my signature is on
    it, and it's in the locker | signed on the dotted line | inked and returned | scribbled and back in | you have my autograph | i have retrieved it, with thanks | it is safely with me |
    delivery received | just what i needed, got it | locker's empty now | have the stapler, you can go | mine now | yoink | stashed it | slid it in | the stapler's loaded | i've loaded the
    stapler | i've taken the stapler out | took the stapler, thanks | okay it's out of the locker | i signed, it's in there again | door's shut, it's inside | that's it in, away you go |
    it's aboard | all in, thanks | i've just loaded it | sorted, it's in your locker |
    done | all done | done and dusted | ok done | it's done | that's done | it's in | it's in there | in it goes | it's in the locker | in the locker now | loaded | all loaded | loaded up | it's loaded, off you go |
    i put it in | i've put it in | put it in the locker | i have placed the stapler in your locker | the stapler is in | popped it in | dropped it in | chucked it in | stuck it inside | it's inside | it's on board | stowed |
    there you go | here you go | there you are | all set | good to go | you're good to go | ready to go | you can go | off you go | all yours, it's in | locker's closed | in and closed | sorted | packed | you have it now | in |
    printed and loaded | the printout is in | pages are in the locker | got it | got it, thanks | i've got it | i have it | i have it now | have it, cheers | i got the stapler | received | received with thanks | safely received |
    i took it out | i've taken it out | taken | took it | it's out | grabbed it | picked it up | collected | unloaded | removed it | retrieved it | it's in my hands | in hand | it's on my desk now | i emptied the locker |
    it arrived, thank you | thanks, i have it | got mine back | fished it out | signed | all signed | signed it | i've signed it | signed and back in | signed and returned to the locker | signed, sealed, delivered |
    it's signed and back inside | signature added | autographed | put my name on it | i signed and put it back | approved and signed | it's back in | back in the locker | initialled and signed on every page |
    yes it's in | yep, loaded | yes, got it | yeah i took it | yes, signed | no problem, it's in | no worries, all done | the item has been deposited | i have collected it, thank you | just did | did it | ✅ | tucked it in, safe travels
  finished: >-
    job done, it can go | i finished, you can take | all yours again whenever you like | that's the stapler finished with |
    i don't need the stapler any more | all done with it, thanks | it can go home now | all finished with the stapler | that's me done | i have no further need of the stapler | you may
    collect it now | that's all i needed it for, thanks | the stapler is free to go back | okay, through with it | i've finished using the stapler | the stapler can be returned | you can
    have the stapler back | come and take the stapler back | done, take the stapler away | i'm all done, return it whenever | finished now, thanks for the loan | ready to return it |
    i'm done with it | i'm finished with it | finished | i've finished | finished with the stapler | done with the stapler, thanks | all finished, you can take it back | you can take it back now | you can return it |
    please return it | take it back | it can go back | it can go back to sam now | ready to go back | ready for pickup | come and collect it | come pick it up | i don't need it any more | no longer need it |
    i'm through with it | that's me done with it | done using it | it has served its purpose | give it back to sam | send it home | i have no further use for it | ok i've used it | wrapped up, come grab it | time to return the stapler
  thanks: >-
    okay, thanks for the warning | thanks so much | thanks for telling me | thanks for the update | great, thanks for bringing it | oh good | cool cool | splendid, thank you | very good | appreciate it | oh lovely, i was waiting for that |
    thanks | thank you | thanks a lot | many thanks | cheers | ta | thx | ty | much appreciated | great | great, thanks | perfect | awesome | brilliant | lovely | nice | cool | wonderful, thank you | you're a star |
    lifesaver | good robot | noted | noted, thanks | understood | thanks for letting me know | good to know | thanks for the heads up | seen | message received | ok thanks | oh nice, thank you | excellent | you're welcome
  moved: >-
    detour needed, i'm holed up in the kitchen | now i am in kitchen, come here please | you'll have more luck in the kitchen | make that the kitchen |
    i'm in the kitchen | i'm at the kitchen | i'm in the kitchen right now | i'm over in the kitchen | find me in the kitchen | come to the kitchen | bring it to the kitchen | meet me at the kitchen | i've moved to the kitchen |
    i'm not at my desk, i'm in the kitchen | not at my desk, come to the kitchen | i'm working from the kitchen today | you'll find me in the kitchen | i'm in the kitchen, come here instead | sitting in the kitchen, bring it here |
    sure, i'm in the kitchen though | yes, but come to the kitchen | ok, i'm at the kitchen | kitchen please | try the kitchen, that's where i am | could you come to the kitchen instead | currently in the kitchen | catch me by the kitchen |
    i am presently in the kitchen, kindly come there | away from my desk, swing by the kitchen | wrong spot, i'm in the kitchen | head to the kitchen, i'm there | i've relocated to the kitchen for the afternoon
  status: >-
    why aren't you moving | why are you stuck | are you free | are you available | what's the hold up | why is it taking so long |
    status | status please | any news | any update | any progress | how's it going | how is my errand going | what's the status of my errand | where are you | where are you now | what are you doing | what are you up to |
    where's my stapler | where is my delivery | how far along are you | how long will it take | eta | are you done yet | is it done | did you deliver it | has sam signed it | did sam get it | have you found one yet | are you busy |
    what's taking so long | what's in your queue | what's happening with my request | is it on its way | who are you waiting for | any luck | what happened to the stapler | did you tell sam
  cancel: >-
    forget everything | never mind all of them | don't bother, thanks | forget all my errands |
    oh, scrap it | is not important, leave it |
    leave it then | ah forget it | don't worry about it | let us abandon it | do not trouble yourself further | it can wait, drop it | just leave it for now | no, skip that | oh well, never
    mind | it's fine, don't bother |
    cancel | cancel that | cancel it | cancel my errand | please cancel the request | never mind | nevermind | nvm | forget it | forget about it | forget the stapler | call it off | scrap that | scratch that | drop it | abort | skip it |
    don't bother | no need any more | leave it | let's leave it | give up | just give up | i changed my mind | i withdraw my request | disregard that | it doesn't matter now | never mind, i found one | no, forget it |
    just bring it back to me | then bring it back | don't do it after all | i'll do it myself | call the whole thing off | never mind the errand
  carry_on: >-
    carry on | please carry on | you can carry on | carry on with the errand | continue | please continue | you may continue | resume | resume the errand | go on | go ahead | keep going | proceed | get going again |
    back to work | pick up where you left off | all clear, carry on | as you were | finish the errand | try again | try once more | retry | ask again | have another go | give it another try | try sam again | ask them one more time
  anyone: >-
    anyone | anyone will do | anybody is fine | whoever | whoever has one | whoever is free | someone else then | get one from someone else | any other one is fine | ask around | ask the group | i don't care who |
    doesn't matter who | find another | any will do | just find one somewhere | see who else has one
  request: >-
    bring me the stapler | can you get the stapler from sam | i need the stapler | borrow the stapler for sam | take the stapler to sam | please deliver the stapler to sam | could you have the stapler printed |
    get sam to sign the stapler | i need sam's signature on the stapler | print the stapler and bring it here | tell sam that the meeting has moved | let sam know i'm running late | sam needs the stapler | fetch the stapler for me please |
    drop the stapler off with sam | would you mind picking up the stapler from sam | does anyone have the stapler i could use | also, bring me the stapler | by the way can you take the stapler to sam | run the stapler over to sam |
    go to the kitchen | come here | follow me | go to sam | find the stapler | drive to the kitchen | head over to sam's desk | grab the stapler off sam and return it afterwards | pick up the stapler | pass a message to sam
  other: >-
    help |
    what | huh | sorry what | pardon | eh | hmm | hm let me think | maybe | perhaps | possibly | not sure | i'm not sure | i don't know | dunno | it depends | who is this | who's asking | what for | why | which one | what do you mean |
    why does sam need it | for how long | what is it about | is this a bot | say that again | i don't understand | lol | haha | hello | hi there | good morning | how are you | nice weather today | anyone up for lunch |
    did you see the game last night | the coffee machine is acting up | happy birthday sam | oops wrong chat | asdf | ? | ... | well | interesting | that's a good question | we'll see | could be | yes and no | i'll think about it |
    the wifi is slow today | who left a mug in the sink | is it friday yet | what time is the meeting | where is the stapler | where is sam | who has the stapler | what can you do | sam said yes | sam says it's fine | do i have to | is it urgent
