# What the synthetic voices say when the stop detector is trained. `|` parts the choices.
names: >-
  Neptune | Jupiter | Pluto | Mars | Venus | Saturn | Atlas | Scout | robots | everyone | all of you |
  please | okay | hey | no
near: >-
  step | steps | top | spot | drop | stock | start | started | stand | shop | store | soft | laptop |
  desktop | it's up | this top | star | stack | staff | stuff | stuck | stall | stamp | stay | still | steep
  | stove | stone | storm | stomach | strap | straw | strong | swap | swat | sock | sob | soap | soup | salt
  | sauce | saw | solid | small | slot | slap | snap | spa | Scott | shot | sharp | chop | mop | pop | hop |
  cup | tap | job | not | hot | lots of | what's up | sit up | set up | stand up | dust off | just off |
  it's on | last one | first of | cost of | Boston | pasta | mustard | custom | system | its top | lights
  off | next up | stab | stub | starboard | stomp | stark | stool | style | stout | fast on | must have |
  suppose | topic | adopt | sample | supper | sort | spark | status
# Names and words with the vowel of "stop", or its closed lips, but not its "s".
rhymes: >-
  Bobby | Robbie | hobby | lobby | Toby | Dolly | copy | Poppy | Tommy | Donny | Dottie | Debbie | Darby | Gabby |
  Abby | Tabby | Barbie | Molly | Ollie | Bonnie | Rocky | Bob | Rob | Tom | Doc | Dom | Todd | doctor | dollar |
  double | Dublin | dabble | topple | toffee | Tubby | puppy | choppy | floppy | knobby | wobble | cobble | body |
  Papa | Hopper | Copper | proper | robber | robot | problem | probably | object | option | dock | dot | dog |
  pick it up | put it up | hold it up | get up | shut up | tidy up | hurry up | back up | wake up | light up
follows: >-
  where | what is | can you | go | come here | take | who | tell me | wait | please | how | bring
verbs: >-
  bring me | go to | pick up | put down | find | fetch | open | close | drive past | look at | start with |
  stand by | step over | drop | stack | push | lift | carry | follow | switch off | turn towards | stay near
  | scan | inspect | wash | hand us | come to
kinds: >-
  red | yellow | blue | green | small | large | soft | top | second | last | other | nearest | smallest |
  plastic | hot | spare | dusty
things: >-
  key | box | door | laptop | desktop | bottle | cup | stool | stairs | kitchen | shelf | table | sofa |
  stove | charger | workshop | mop | socks | basket | apple | sponge | station | pot | book | candle |
  office | lamp | storeroom | pallet | toaster | glass | hospital
ends: >-
  | | | now | please | slowly | and come back | on the left | at the top | for us | then start again | as
  fast as you can
openers: >-
  I think | she said | yesterday | it seems | we heard | perhaps | he knows | they told us | I suppose |
  honestly | of course | my sister thought | this afternoon | last August | I'd like to know if | can you
  see whether | it's obvious
remarks: >-
  the weather is awful | prices went up | the bus was late | nobody answered | dinner is almost ready | it
  costs a lot | the shops are shut | that was a long story | we lost the match | the meeting starts at six |
  he has a new job | the doctor was busy | it's not so bad | twenty is enough | there's some water left |
  the music was too loud | she sat opposite me | this sort of thing happens | the children are asleep | we
  just talked | that's possible
after: >-
  it | now | there | that | please | moving | here | the | and | all
accents: >-
  en-us | en-us | en-us-nyc | en-gb | en-gb-x-rp | en-gb-scotland | en-gb-x-gbclan | en-029
timbres: >-
  m1 | m2 | m3 | m4 | m5 | m6 | m7 | f1 | f2 | f3 | f4 | f5 | klatt | klatt2 | klatt3
