"""The phrases that the reader knows, in the plain words of `wording.py`, and what each states.

`[x]` may be left out, `(x|y)` is a choice, `(x)*` may repeat, and a comma may always be left out.
`{name}` is a number that the phrase states, and `{one}` a number that can only be played as 1.
A word in capitals is defined in `terms.py`. To be sure of a sentence's sense, a phrase holds a
rule's cause together with its effect.
"""

from typing import Any

from three_card_hanabi.formats.sheet.wording import EXAMPLE

Phrase = tuple[str, dict[str, Any]]

SETTING_UP: list[Phrase] = [
    ("[for|with|there is|[TEAM] (play with|need)|(this|it) is for|this game is for] {players}"
     " player", {}),
    ("player , {players} [player]", {}),
    ("[player ,] [for] NUMBER to NUMBER player", {}),
    ("(DO|dealer) (deal|give) [out] [HOLDER] [ONLY] {hand_size} card [NOT_USUAL] [face down] [each"
     "|per player|to HOLDER] [face down] [NOT_USUAL]", {}),
    ("you (have|hold|is dealt|start with) {hand_size} card"
     "|HOLDER draw {hand_size} card to (start|begin)", {}),
    ("HOLDER draw {hand_size} card , facing outward", {"own_cards": "hidden"}),
    ("deal [HOLDER] {hand_size} card [each|to HOLDER] , face up", {"own_cards": "open"}),
    ("deal [HOLDER] a card [each|to HOLDER]", {"hand_size": 1}),
    ("(HOLDER|[YOU] each|player) [now|only] (get|have|hold|receive|take|is dealt|(start|begin)"
     " with) [a hand of] [ONLY] {hand_size} card [each] [in [their|your] hand] [NOT_USUAL]",
     {}),
    ("[deal|with|use|play with] [everyone] [a] hand of {hand_size} [card] [to HOLDER]", {}),
    ("[a|each|your] hand (size [is] ,|is|have|hold) {hand_size} [card]", {}),
    ("{hand_size} card (each|per (player|hand)|in (a|each) hand)", {}),
    ("[PROVIDE] [ONLY|a WORD of] {clue_tokens} [shared] token [only]"
     " (, MADE_OF|, [go] PLACE|NOT_USUAL)*", {}),
    ("take PLURAL {clue_tokens} token [, MADE_OF]", {}),
    ("take {clue_tokens} token [, MADE_OF] , and (put|place) them PLACE", {}),
    ("TEAM (have|share|start with) [ONLY] {clue_tokens} clue [to share]", {}),
    ("[PROVIDE] {clue_tokens} STUFF [PLACE] , (as|for|to use as|to be) token [PLACE]", {}),
    ("[PROVIDE] no token [at all] [PLACE]", {"clue_tokens": 0}),
    ("token , {clue_tokens}", {}),
    ("[PROVIDE] [ONLY] {lives} [shared] life [only] (, MADE_OF|, PLACE|NOT_USUAL)*", {}),
    ("[PROVIDE] {lives} STUFF , (as|for|to use as|to track) life", {}),
    ("[PROVIDE] no life [at all]", {"lives": 0}),
    ("life , {lives}", {}),
    ("[WRITE|in|[TEAM] (play with|have)|pile have] [ONLY] {colours} [different] colour [, COLOURS]",
     {}),
    ("(use|colour is|colour ,) COLOUR , [and] COLOURS", {"palette": True}),
    ("[WRITE|on|take|cut [out]|pile (have|is)|[make] a pile of] {cards} CARD [in (all|total)]"
     " [and a pen]", {}),
    ("[[WRITE|on|take] {cards} CARD] [WRITE] [card] [number|numbered|number (card|them)] [from]"
     " {one} (to|..) {top} [on (them|card)] [PER_COLOUR|in COLOURS|in [each of] {colours} colour"
     " [, COLOURS]]", {}),
    ("[on {cards} CARD] [WRITE] COLOURS , [numbered] {one} (to|..) {top}", {}),
    ("(number|card) (go|run) (from {one} to|up to) {top} [PER_COLOUR]", {}),
    ("[WRITE|that is] {per_colour} card PER_COLOUR|each colour have {per_colour} card", {}),
    ("[WRITE] {each} [copy] of (each|every) [card|number] [PER_COLOUR]", {}),
    ("each numbered [from] {one} to {top}", {}),
    ("(write|make) (each|every) {spare} twice", {}),
    ("(write|make) (each|every) card twice", {"each": 2}),
    ("[PER_COLOUR ,] [WRITE] ({count} {of}s|{count} [copy] of (each|every) [number] {of}"
     "|{count} copy of [number] {of}) [PER_COLOUR]", {}),
    ("[PER_COLOUR ,] [WRITE] 1 {single} [PER_COLOUR]", {}),
    ("(add|WRITE) (A (spare|extra)|a #2|another) {spare} PER_COLOUR", {}),
    ("each colour (have|get) (A (spare|extra)|a #2) {spare}", {}),
    ("shuffle [them|card|pile|all card] [well|together]", {}),
    ("[put|place|leave] (rest [of card]|remaining card|other card) [go] [face down] [PLACE]"
     " (as|is|form|forms|make|become|in|to form) [a] [face down] pile|(put|leave) rest face down",
     {}),
    ("(player who dealt|dealer) (go #1|start|begin)", {}),
    ("(play|turn) (go|move|pass|continue) (clockwise|to left)|[YOU] take turn [clockwise]", {}),
    ("[a] [piece of|sheet of] paper to track which card have been played", {}),
]  # fmt: skip

HANDS: list[Phrase] = [
    ("DO (hold|keep) (MINE|them|card|it|their card) (facing (out|outward|away [from you])|outward"
     "|backwards|so [that] only (others|[your] teammate) [may] see them)", {"own_cards": "hidden"}),
    ("[card|hand|held] (facing|face) (out|outward"
     "|away [from (you|them)])", {"own_cards": "hidden"}),
    ("DO see (every hand|all hand|everyone's (card|hand)) , (but|except) [not] (OWN|yours)",
     {"own_cards": "hidden"}),
    ("[YOU] not [ever] (SEE) (MINE|OWN)|no peeking|hidden hand", {"own_cards": "hidden"}),
    ("([your] teammate|others|everyone else) [may] see (them|your card) , [but|and] you not",
     {"own_cards": "hidden"}),
    ("everyone hold a hand that only others may see", {"own_cards": "hidden"}),
    ("([your] teammate|others|everyone else) [may] see (them|your card|all of your hand)", {}),
    ("you work out yours from their clue", {}),
    ("DO [only] SEE [only] (colour of MINE|OWN [card|card's|cards'] colour|what colour MINE is)"
     " [only] [, [but] not [their|its|OWN] number]", {"own_cards": "colours"}),
    ("DO [only] SEE [only] (number (of|on) MINE|OWN [card|card's|cards'] number"
     "|what number MINE is) [only] [, [but] not [their|its|OWN] colour]", {"own_cards": "numbers"}),
    ("[your] teammate see them , [but|and] you [may] (only see|see only) their colour",
     {"own_cards": "colours"}),
    ("[your] teammate see them , [but|and] you [may] (only see|see only) their number",
     {"own_cards": "numbers"}),
    ("DO SEE colour , [but] not number , (of|on) MINE", {"own_cards": "colours"}),
    ("DO SEE number , [but] not colour , (of|on) MINE", {"own_cards": "numbers"}),
    ("[[YOU] play] [with] open hand|(ALL|everyone's) (hand|card) is (face up|visible to everyone)"
     "|[ALL|everyone's] hand is (open|not hidden|face up|visible [to everyone])",
     {"own_cards": "open"}),
    ("DO (see|look at) (MINE|ALL (hand|card) , (including|even) OWN) [too|as well|at any time]",
     {"own_cards": "open"}),
    ("everyone [may] (see|look at) (ALL hand|their (card|hand))", {"own_cards": "open"}),
    ("DO ((hold|keep|lay|put|place) (MINE|ALL hand)|play with (MINE|[ALL] hand|all card))"
     " (face up|open|facing (you|inward|inwards)) [on table|in front of you]"
     " [, so [that] everyone [may] see them]", {"own_cards": "open"}),
]  # fmt: skip

# "does" is a step of a turn, which `grammar.py` checks against the steps around it.
TURNS: list[Phrase] = [
    ("DO (do|choose|take|pick) [only] 1 (of (3|these [3]|following)) [thing|action|option]",
     {"actions": "choose-one"}),
    ("DO (do|choose|take|pick) [only] 1 [thing|action]|3 action", {"actions": "choose-one"}),
    ("DO do (2 thing|both) [in [this] order]|both is (compulsory|required)", {"if": "clue-first"}),
    ("(a|each|every|your) turn is [#1] a clue , ([and] then|followed by|and) a play",
     {"actions": "clue-then-play", "clue": True}),
    ("[YOU] [must|always] give a clue before (you play|playing|(each|every) play) [a card]"
     "|before (you play|playing) [a card] , [you] [must] give a clue",
     {"actions": "clue-then-play", "clue": True}),
    ("after (giving|you give) (a|your) clue , [you] [must] [also] play a card",
     {"actions": "clue-then-play", "clue": True}),
    ("if no teammate hold a card , only play", {"if": "clue-first"}),
    ("clue is free|clue cost nothing", {"if": "clue-first"}),
    ("[there is] no (discard|discarding)|[YOU] not discard [card]|discarding is banned",
     {"if": "no-discards"}),
    ("there is no token (or|and no) (discard|discarding)|no token (or|and no) (discard|discarding)",
     {"clue_tokens": 0, "if": "no-discards"}),
    ("[to] DO [#1] (give [MATE] A clue [to MATE] [about (what they hold|their (hand|card))]|clue)",
     {"does": "clue", "clue": True}),
    ("DO (spend|pay) (a|{one}) token [to give [MATE] a clue]", {"does": "pay"}),
    ("DO use A token [to give [MATE] a clue]|(it|this|that|which) cost A token", {"does": "pay"}),
    ("(A_CLUE|giving a clue) (cost (a|{one})|(use [up]|take) A) token", {"clue": True}),
    ("no clue (IF|while) (token is gone|token run out|there is no token [left])"
     "|[YOU] not give [a] clue (without a token|IF (token is gone|there is no token [left]))"
     "|(IF (token is gone|token run out|there is no token [left])|with no token [left]) ,"
     " (no [more] clue|[YOU] not give [a] clue)", {}),
    ("team not have more token than it started with", {}),
    ("there is no clue", {"if": "no-clues"}),
    ("DO play [down] [(a|{one}) card [from your hand]|1 of your [own] card] [face up]"
     " [, without (having looked|looking) [at (it|its face)]]", {"does": "play"}),
    ("when you play a card , put it face up", {"does": "play"}),
    ("DO (discard|throw away) [A card|1 of your card|1] [face up]", {"does": "discard"}),
    ("[YOU] BACK", {"does": "refund", "discard": True}),
    ("(DO (discard|throw away) [A card] [face up] to|[a|each|every] discard|discarding [a card]"
     "|IF you discard [a card] , [YOU]) BACK", {"does": "discard", "discard": True}),
    ("DRAW", {"does": "draw", "draw": True}),
    ("(after|IF) (A_PLAY [or A_DISCARD]|A_DISCARD or (A_PLAY|play)|you play or discard [a card])"
     " , DRAW|DRAW after (A_PLAY) [or A_DISCARD]", {"draw": True}),
    ("[YOU] not discard [a card] FULL|no (discard|discarding) FULL|FULL , [YOU] not discard"
     "|discarding is banned FULL", {"discard_at_full_tokens": False}),
    ("[YOU] may only discard (IF|after) [at least] A token (have been|is) (spent|used|missing)",
     {"discard_at_full_tokens": False}),
    ("[YOU] may [still] discard [a card] [even] FULL", {"discard_at_full_tokens": True}),
    ("ROW_DONE , [YOU] [also] BACK", {"token_for_finished_row": True}),
    ("[YOU] BACK (for|by) ROW_DONE|[YOU] BACK ROW_DONE", {"token_for_finished_row": True}),
    ("ROW_DONE , [YOU] ((win|give|earn|return|get) no|not (win|give|earn|return|get) a) token"
     " [back]", {"token_for_finished_row": False}),
]  # fmt: skip


def _only(this: str, other: str) -> list[Phrase]:
    """The ways to keep clues to colours, or to numbers."""
    this_one, but_not = f"[about] [A] {this}", f"[, [but|and] (not|no) [about] [A] {other} ,]"
    narrowed = [
        f"A_CLUE ([may|must] (only NAMES|NAMES only)|must [always] NAMES) {this_one} {but_not}",
        f"A_CLUE is (limited|restricted) to {this} [only]",
        f"A_CLUE [may|must] NAMES {this_one} (only {but_not}|, [but|and] not [about] [A] {other})",
        f"DO (only (TELL|clue)|(TELL|clue) only) {this_one} [THEIRS] {but_not}",
        f"DO [only] [give|use] [only] {this} clue (only|is allowed only)",
        f"DO (only [give|use|allow]|(give|use|allow) only) {this} clue [is allowed|may be given]",
        f"only {this} [may be (named|clued|given|mentioned) [in a clue|as [a] clue]] {but_not}",
        f"[clue ,|clue is] {this} only [clue]|all clue is {this} clue",
        f"A_CLUE ([is] not|is banned to) [NAMES] [about] [A] {other}",
        f"[YOU] not (give [a] {other} clue|(TELL|clue|mention|say) [A] {other} [in a clue])",
        f"[there is] no ({other} clue|clue about {other}) [is allowed|allowed]",
        f"({other} clue|clue about {other}) is banned",
        f"{other} not be (named|clued|given|mentioned) [(in|as) [a] clue]",
    ]
    named = {"names": this, "clue": True}
    return [
        *((phrase, {"clue_about": this, "clue": True}) for phrase in narrowed),
        (
            f"[YOU|to] TELL A_{this.upper()} {but_not} [THEIRS] [to MATE] {but_not}",
            named | {"does": "clue"},
        ),
        (f"A_CLUE [always] NAMES {this_one} [THEIRS]", named),
        (f"YOU may TELL [A] {this} [THEIRS]", {"clue": True}),
        (f"or about A {this} [THEIRS]", named),
    ]


CLUES: list[Phrase] = [
    ("[to] DO TELL EITHER [THEIRS] [to MATE]",
     {"clue_about": "either", "clue": True, "does": "clue"}),
    ("A_CLUE [may|must] [only] NAMES EITHER [THEIRS]", {"clue_about": "either", "clue": True}),
    *_only("colour", "number"),
    *_only("number", "colour"),
    ("POINTS (ALL [such|matching] card [SUCH]|all of them|them all) [THEIRS]",
     {"clue_marks": "all"}),
    ("[A_CLUE|YOU] not MARK more than 1 card|[YOU|clue giver] (choose"
     "|picks|pick) ONE_CARD and POINT it"
     "|TELL EITHER of ONE_CARD [, POINT it]", {"clue_marks": "one", "clue": True}),
    ("POINTS ONE_CARD [of your choice] [only]"
     " [IF (you give|giving) a clue] [, even if (more [of them|card]|others|several|other card)"
     " (match|fit)|, not (all [of them]|every card)]", {"clue_marks": "one"}),
    ("A_CLUE [may] [only] (is|be) about [only] 1 card [only]|[only] 1 card per clue",
     {"clue_marks": "one"}),
    ("A_CLUE may MARK (no card|0 card|nothing)|empty clue is (allowed|ok|fine)",
     {"empty_clues": True}),
    ("[YOU] may (give [a] (empty clue|clue that MARK (no card|nothing))"
     "|(TELL|clue) A colour or [A] number [that] (they|teammate) not (have|hold)"
     "|tell MATE [that] they have (no card|none) of a colour or [a] number)",
     {"empty_clues": True}),
    ("A_CLUE must MARK (at least 1|a) card|no empty clue|empty clue is banned",
     {"empty_clues": False}),
    ("EXAMPLE", {}),
    ("(you|clue giver) choose which [1|card]", {}),
]  # fmt: skip

TALK: list[Phrase] = [
    ("no [other] TALKING [is allowed|allowed] [at all|during (game|play)]|TALKING is banned"
     "|[YOU] not TALK [at all|during (game|play)]|[play in] silence", {"talking": False}),
    (f"[YOU] not say {EXAMPLE}|[a few] clue is all that (you may say|may be said [about it])",
     {"talking": False}),
    ("no TALKING , unless a house rule allow it", {"talking": False}),
    ("that limit is game", {}),
    ("([YOU] may|feel free to) TALK [freely|openly] [strategy|card|your card]"
     " [to each other|with [your] (teammate|team)] [freely]"
     " [[about] (anything|your card|card|game|strategy)]"
     " [as much as (you|they|we) (like|want)|at any time|during game|when (you|they) (like|want)]",
     {"talking": True}),
    ("[YOU] TALK (freely|openly|as much as (you|they|we) (like|want))|free TALKING",
     {"talking": True}),
    ("[free] TALKING [is] (allowed|fine|ok|okay|permitted|free|encouraged)"
     "|there is no (limit on|rule against|ban on) TALKING", {"talking": True}),
    (f"[YOU may] say (anything|whatever|what) [that] (you|they) (like|want)|YOU may say (anything"
     f"|{EXAMPLE})", {"talking": True}),
]  # fmt: skip

ROWS: list[Phrase] = [
    ("(card (is|must be) (played|laid)|[YOU] [must] (play|build|lay) [card|row|each row|them])"
     " [in row] [UP] [, (A row PER_COLOUR|by colour)] , UP [, RUN]", {"rows": True}),
    ("build each (colour|row) [up] [UP] , RUN"
     "|each (colour|row) (is|must be) (played|built) UP [, RUN]",
     {"rows": True}),
    ("card is (played|laid) in row", {"rows": True}),
    ("[build|make|there is|with] A row PER_COLOUR [, UP] [, RUN]", {"rows": True}),
    ("each colour (have|get) (a|its own) row", {"rows": True}),
    ("([each|a] row|which|each colour) (count up|go [up]|run|is built [up]) [UP] , RUN"
     "|[each] row (count|go) up|[each] row start (at|with) [a] 1", {"rows": True}),
    ("COLOUR 1 .. {named}|same for (COLOURS|other colour|(each|every) [other] colour)", {}),
    ("(IF (it|card) (is next [number|card] [in its (colour|row)]|fit|fits) , it|a card that"
     " (is next in its row|fit|fits)) (join|go (on|in)|is added to) (it|[that|its] row)",
     {"does": "fit", "rows": True}),
    ("if not|otherwise|if it (is not|not)", {"does": "miss"}),
    ("(otherwise|if not) BINNED", {"does": "miss"}),
    ("(otherwise|if not) LOSE", {"does": "miss", "misplay": True}),
    ("MISPLAY , BINNED", {"does": "misplay"}),
    ("BINNED", {"does": "lost"}),
    ("LOSE", {"does": "lost", "misplay": True}),
    ("MISPLAY , LOSE|LOSE (for [a|each|every] (WRONG)|MISPLAY)",
     {"does": "misplay", "misplay": True}),
    ("a team builds row of card together", {}),
]  # fmt: skip

ENDINGS: list[Phrase] = [
    ("ENDS (, [or] AN_END)* , [or] [IF|after] PILE_OUT , and LAST_TURN (, or AN_END)*",
     {"ending": "one-more-turn"}),
    ("(IF|after) PILE_OUT , LAST_TURN [, [and] [then] ENDS]", {"ending": "one-more-turn"}),
    ("ENDS (, [or] AN_END)* , [or] [only] [IF] [PILE_OUT and] HANDS_OUT (, or AN_END)*",
     {"ending": "play-out"}),
    ("[(IF|after) PILE_OUT ,] ([YOU] (keep (playing|going)|play [on]|continue [playing]|carry on)"
     "|(game|play) (continue|go on)) [(IF|after) PILE_OUT] , until HANDS_OUT",
     {"ending": "play-out", "plays_on": True}),
    ("ENDS (, [or] AN_END)* , [or] AN_END|TEAM [also] lose IF DEAD|AN_END , ENDS", {}),
    ("IF DEAD , [ENDS and] ZERO [and ENDS]|ZERO IF DEAD", {"zero_on_last_life": True}),
    ("losing LAST_LIFE (score 0|means ZERO|means a score of 0)", {"zero_on_last_life": True}),
    ("IF DEAD , TEAM [still] keep [your|its] score", {"zero_on_last_life": False}),
    ("count card (in row|played) [to get your score|for your score]|that is (team's|your) score"
     "|each card in a row (score|is worth) (a|{one}) point|[TEAM] score A point (per|for each) card"
     " (in [a] row|played)|[your|team's] score is number of card (in row|[you] played)", {}),
]  # fmt: skip

ASIDES: list[Phrase] = [
    ("have fun|good luck|enjoy|(that|this) is (it|all)|a homemade cut down", {}),
    ("in (this|our) (game|version)", {}),
    ("(because|since) REASON|(which|this|that) make (it|game|thing) MOOD"
     "|to make (it|game|thing) MOOD", {}),
    ("(everything else|rest) (is|stays) (same|unchanged)|all other rule (is|stay) (same|unchanged)",
     {}),
]  # fmt: skip

TOPICS = {
    "setting up": SETTING_UP, "hands": HANDS, "turns": TURNS, "clues": CLUES, "talk": TALK,
    "rows": ROWS, "endings": ENDINGS, "asides": ASIDES,
}  # fmt: skip

# What may come before a phrase without changing its sense, and before which topics.
JOINTS: dict[str, set[str]] = {
    "and|but|so|also|now|here|remember [that]|note [that]|(in|unlike [in]) hanabi|this time"
    "|in (this|our|my) (version|game|variant|edition)"
    "|(our|my|a|1|new) (twist|change|rule) is [that]"
    "|(we|i) (decided|changed (it|game|rule)) [so] [that]|(we|i) made (it|game) MOOD [by]"
    "|(for|in) a MOOD game": set(TOPICS),
    "then|#1|next|after that|afterwards|finally": {
        "setting up",
        "turns",
        "clues",
        "rows",
        "endings",
    },
    "or|either|(on|during) (your|each|every|their|a) turn|(each|every) turn": {"turns", "clues"},
    "(IF (you give|giving) a clue)": {"clues"},
    "at (start|beginning) [of game]|to (start|begin)": {"setting up"},
}
# The openings of phrases that may follow another with no joint.
RUNS_ON = (
    "facing|pointing|to (tell|name|make)|with (NUMBER|a spare|open)|in NUMBER colour|because|since"
    "|in (this|our)"
)
