"""The parts that phrases share, in the notation of `phrases.py`."""

from three_card_hanabi.formats.sheet.cues import FORCE, GAME_WORDS, MANNER
from three_card_hanabi.formats.sheet.wording import COLOUR, EXAMPLE

RULE_WORDS = f"{FORCE}|{GAME_WORDS}|{MANNER}|{COLOUR}|if|when|but|and|or|per|for|player|you|then"
WILDCARDS = {
    "NUMBER": r"\d+ ",
    "PLURAL": "(?!1 )",  # The next number is not 1.
    "WORD": rf"(?!(?:{RULE_WORDS}) )[a-z]+ ",  # Any that could not be part of a rule.
    "REASON": r"(?:(?!(?:but|and|unless|except|if) )[\w']+ ){1,20}",
}
TERMS = {
    "A": "a|1",
    "ALL": "all [of]|every|each",
    "YOU": "you|we|they|player|everyone|you all|[your|our] team",
    "TEAM": "you|we|player|you all|[your|our|whole] (team|group)|game",
    "DO": "[YOU] [may|must|will|should] [now|always|also]",
    "IF": "if|when|once|as soon as|(each|every) time",
    "MATE": "[only] (A|any|1 of your|your) (teammate|player)|someone [else]|them",
    "OWN": "(your|our) [own]|their own",
    "MINE": "[each of|all [of]] (OWN (card|hand)|card in OWN hand)",
    "SEE": "see|look at|know|peek at|is told",
    "COLOUR": COLOUR,
    "COLOURS": "COLOUR (, [and] COLOUR)*",
    "EXAMPLE": f"[such as|like|say|saying] , {EXAMPLE} (, [or|and] {EXAMPLE})*",
    "STUFF": "[a|some|small|paper|blank] (coin|button|counter|bit [of paper]|beads|beans|pebbles"
             "|stones|sweets|chips|cubes|match|paperclips|clips|markers|hearts|scraps [of paper])",
    "MADE_OF": "[such as|like|use|using] STUFF (, [or|and] STUFF)* [will do|(work|is) [well|fine]]"
               "|(such as|like|use|using|we used) WORD [WORD] (, or WORD)*",
    "MOOD": "[a bit|a little|much|even] (harder|easier|faster|quicker|shorter|longer|tougher|tense"
            "|simpler|more WORD|less WORD)",
    "PLACE": "(in|on|into|near|beside|next to|by) [a] [WORD] (WORD|pile|row) [of WORD]|within reach"
             " [of everyone]|aside|(where|so) everyone may (reach|see) them|between (you|them|us)"
             "|to share|in (total|all)|(for|shared by) (TEAM|everyone)|to (start|begin) [with]",
    "PROVIDE": "[TEAM|i] [now|only|will|also] (have|share|use|used|using|need"
               "|(start|begin|play) [game] with|(put|place|lay|set) [out|down])"
               "|TEAM [now|only|will] (get|receive|is given)|there is [now]|(give|we gave) team"
               "|with",
    "ONLY": "only|exactly|a total of",
    "CARD": "(small|paper|blank|index|little|playing)* (card|slips [of paper]|pieces of paper)",
    "PER_COLOUR": "(per|(in|of|for|to) (each|every)) colour",
    "WRITE": "[YOU] (write|make|use|need)|with|there is|each colour (have|get)",
    "HOLDER": "everyone|both player|each of {players} player|all {players} player",
    "A_CLUE": "[a|each|every|all|your|1] clue",
    "NAMES": "name|(be|is) [about]|mention|give|tell [MATE]|say|reveal|show|refer to|talk about",
    "TELL": "(tell|show) MATE [only] [about]|name|[give] [MATE] [A] clue [to MATE] [only]"
            " (about|on)",
    "THEIRS": "(in|of|from) (their|that player's|a teammate's) (hand|card)|[that] they (hold|have)",
    "A_COLOUR": "[only] [about] [A] colour [only]",
    "A_NUMBER": "[only] [about] [A] number [only]",
    "EITHER": "[either] (A_COLOUR , or A_NUMBER|A_NUMBER , or A_COLOUR) [, [but] not both]",
    "ONE_CARD": "[only] 1 ([such|matching] card|of (them|[matching] card)) [only] [SUCH] [THEIRS]",
    "POINT": "(point|pointing) (to|at|out)|marking|touching",
    "MARK": "POINT|mark|touch|show|match|cover",
    "POINTS": "(A_CLUE|it|clue giver) [may|must] [only|always] MARK"
              "|[YOU] [may|must] [only|always] POINT",
    "NOT_USUAL": ", (instead of|not|rather than) [usual] NUMBER ,",
    "SUCH": "of (it|them|that (colour [or number]|number|kind))|that (match|fit) [it]"
            "|it applies to",
    "BACK": "(take|get|win|gain|earn|regain|recover|return|put|give [you|team]|receive|restore)"
            " [you|team] [back] (a|{one}) [spent|used|bonus|extra] token [back] [PLACE]",
    "FULL": "(while|IF) (ALL [{clue_tokens}] token is [still]"
            " (in [middle]|there|available|unused|unspent|PLACE)"
            "|[TEAM] [already|still] (have|hold) ALL [your|its] [{clue_tokens}] token"
            "|TEAM [already|still] have {clue_tokens} token|token (is|pool is|supply is) full"
            "|no token (have been|is) (spent|used))|(at|with) (full|maximum|max) token",
    "ROW_DONE": "(finishing|completing) (a|any) (row|colour)|[a|each] (finished|completed|complete"
                "|full) (row|colour)|IF (YOU (finish|complete) a (row|colour)|a (row|colour) is"
                " (finished|complete|completed))|(finish|complete) a (row|colour) (and|to)"
                "|(playing|IF you play) (a {top}|last card of a row)",
    "LAST_LIFE": "[your|our|its] (last|final|#{lives}) life|your life|both life"
                 "|all [of] [your|our|its] [{lives}] life",
    "DEAD": "(LAST_LIFE|that life) is (lost|gone|used up)|TEAM (lose|have lost) LAST_LIFE"
            "|TEAM (run|is) out of life|life (run out|is gone)|TEAM have no life left"
            "|no life is left",
    "ZERO": "[TEAM|everyone] (score|get) (0 [point]|nothing)|[your|team's|our] [final] score"
            " (is|becomes|drops to) 0",
    "PILE_OUT": "pile (is (empty|gone|used up|finished)|run out|have run out|empties)"
                "|last card (is|have been) drawn|card run out",
    "LAST_TURN": "everyone [then] [have|will] (had|taken|take|get|have|play) [exactly] (a|{one})"
                 " (more|last|final|extra) turn|(play|there is) A (more|last|final) round",
    "HANDS_OUT": "[ALL|everyone's|your|all your] hand is empty|(nobody|no 1) have [any|a] card"
                 " [left]|(everyone|YOU) (is|run|have run) out of card|(everyone|YOU) have no card"
                 " left|ALL card (is|have been) (played [or discarded]|gone|used)|no card is left"
                 " in [any] hand",
    "ROWS_DONE": "ALL row is (complete|completed|finished|full)",
    "AN_END": "[IF] (DEAD|ROWS_DONE)|on #{lives} (lost life|mistake|misplay)"
              "|(after|IF TEAM make) {lives} (mistake|misplay)",
    "ENDS": "(game|it|play) [also] (end|is over|finish|stops) [at once|immediately]",
    "WRONG": "(wrong|incorrect|bad|misplayed) (card|play)|mistake|misplay|card [that] (not fit"
             "|is out of order)|card played out of order",
    "MISPLAY": "[a|any|each|every] (WRONG)|any other card|playing (a WRONG|[a card] out of order)"
               "|IF (YOU (play [a] WRONG|make a mistake|misplay|play [a card] out of order|get it"
               " wrong)|(it|a card|card) (not fit|is (wrong|out of order|not next)))",
    "BINNED": "[it|card|that card] (is (discarded|thrown away|lost)|go (to|in|on) discard [pile])"
              "|[you] discard it",
    "LOSE": "[TEAM|it|that] (lose|cost [you|team]) (a|{one}|1 of [your] {lives}) life",
    "DRAW": "[YOU] [always|must] (draw|take|pick up) (a|{one}) [new|replacement]"
            " (card|replacement|1) [from pile] [to replace it]"
            " [, (if|while) (any|card) (is left|remain)|, if you may|, if there is (any|1) [left]"
            "|, (if|unless) pile is [not] empty]|draw back up|refill your hand",
    "A_PLAY": "playing [a card]|(a|each|every) play|you play [a card]",
    "A_DISCARD": "discarding [a card]|[a] discard|you discard [a card]",
    "UP": "in [ascending|increasing|number|numerical|rising] order|upwards",
    "RUN": "[from] [COLOUR] 1 (.. {named}|to {top}) [, and so on]|(from|starting (at|from|with))"
           " (a|{one}) [up|upwards]|from (low|lowest) to (high|highest)",
    "TALK": "talk|speak|chat|discuss",
    "TALKING": "[table] (talking|talk)|communication|speaking|discussion|chatting",
}  # fmt: skip
