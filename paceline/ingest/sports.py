"""Which labels mean cycling, and which apps record indoors."""

import re
from dataclasses import dataclass
from unicodedata import normalize

from paceline.ingest.words import fold

BIKE_LEG = "The bike leg of a multisport file."

# Matched against a label's folded words: FIT's names, apps' names and Strava's export languages.
_CYCLING = re.compile(
    r"bik(e|ing)|cycl|\b(joy|free|virtual|road|gravel|indoor)?rid(e|es|ing)\b|\brad(\b|f|sp|t|r|e)|"
    r"rennrad|fahrrad|\bvelo(\b|mob|dr|taf)|\bvtt|cicl|bici|fiets|(\b|weg|buiten|binnen|gravel)rit$|cykel|cykl|"
    r"sykkel|sykling|pyora|kerekpar|bisiklet|jazda|rower(ze|ow|em)|kolar|\bkol[oe]\b|pedal|pedelec|"
    r"mtb|bmx|\bvae\b|gravel$|^road$|^spin(ning)?\b|^turbo|^trainer|zwift$|вело|ποδηλ|骑行|騎行|"
    r"自行车|自行車|单车|單車|自転車"
)
# These outweigh a word for cycling: a ride may be on a horse or a bus.
_NO_PEDALS = re.compile(
    r"\bmoto(r|\b|ci|cr)|horse|kite|scooter|snowmobil|\b(car|bus|train|boat|ferry|taxi) rid|"
    r"freeride s[kn]|jazda (konna|na (nart|rolk|lyzw))"
)
_OTHER = re.compile(
    r"(?<!club )(?<!cafe )(?<!coffee )(\b|trail|virtual)run(s|ning)?\b|jog|walk|\bhik|swim|"
    r"\brow(ing)?\b|(\b|nordic|alpine|roller|country)ski(\b|ing|s\b|t|f|l|d)|skat|snow(b|sh)|yoga|"
    r"pilates|weight|strength|\bgym|crossfit|cross train|ellipt|stair|rock ?climb|bouldering|"
    r"paddl|kayak|kajak|canoe|\bkanu|surf(\b|ing|en)|sail|golf|tennis|soccer|football|basketball|"
    r"volleyball|hockey|rugby|squash|badminton|padel|pickleball|boxing|danc(e|ing)|driving|flying|"
    r"flight|gliding|diving|boating|rafting|fishing|hunting|mountaineer|wheelchair|treadmill|hiit|"
    r"high intensity|^workout$|^cardio|stretch|meditat|breathwork|^transition|"
    r"lauf(\b|en|b)|wander(n|ung)|schwimm|krafttr|spazier|ruder|klettern|bergsteig|"
    r"course a pied|^marche|^randonnee$|natation|musculation|aviron|escalad|alpinis|raquette|"
    r"^carrera$|caminata|senderismo|natacion|\besqui|^remo\b|^corsa$|camminata|nuot|escursion|"
    r"\bsci(\b|alp)|canottaggio|arrampicata|corrida|caminhada|natacao|hardl|wandel|zwem|roeien|"
    r"schaats|bieg|plywanie|lopning|loping|langrenn"
)
_MOTOR = re.compile(
    r"\be ?(bik|mtb|mountain|gravel|road|cycl|fiets|velo|vtt)|pedelec|\bvae\b|\bvtt ?ae\b|"
    r"\bel ?(cykel|sykkel)|ele[ckt]?tri|assist|электро"
)
_SAYS_NOTHING = re.compile(
    "|other|generic|unknown|undefined|uncategori[sz]ed|none|custom|multisport|activity|race|"
    "training|commute|sonstiges?|andere|autre|otro|altro|outro|overig|0"
)
_BETWEEN_WORDS = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")  # also in TrailRun and e_bike
_INDOOR = re.compile("indoor|[vw]irtu|^spin|^turbo|trainer|rolle|rodillo|rulli|zwift")
_INDOOR_APP = re.compile(
    "zwift|trainerroad|sufferfest|systm|bkool|tacx|rouvy|virtualtraining|mywhoosh|fulgaz|kinomap|"
    "rgtcycling|indievelo|trainingpeaksvirtual|tpvirtual|onelap|peloton|wattbike|computrainer|"
    "perfpro|ictrainer|trainerday|technogym"
)


@dataclass(frozen=True)
class Sport:
    name: str
    is_cycling: bool
    is_indoor: bool = False
    has_motor: bool = False
    is_known: bool = True
    """An unknown label is cycling only if the records show it."""


def sport_named(label: str | None) -> Sport | None:
    """None for a label that settles nothing, such as `Other`, `Race` or an empty one."""
    name = (label or "").strip()
    if _SAYS_NOTHING.fullmatch(fold(name)):
        return None
    words = " ".join(map(fold, _BETWEEN_WORDS.split(normalize("NFC", name))))
    if _NO_PEDALS.search(words):
        return Sport(name, is_cycling=False)
    if _CYCLING.search(words):
        is_indoor, has_motor = bool(_INDOOR.search(fold(name))), bool(_MOTOR.search(words))
        return Sport(name, is_cycling=True, is_indoor=is_indoor, has_motor=has_motor)
    if _OTHER.search(words):
        return Sport(name, is_cycling=False)
    return Sport(name, is_cycling=True, is_known=False)


def main_sport(sports: list[Sport]) -> Sport | None:
    """Of a file's legs, the one that says most about its ride."""
    return max(sports, key=lambda s: (s.is_cycling, s.is_known, s.has_motor), default=None)


def is_indoor_app(name: str | None) -> bool:
    return bool(_INDOOR_APP.search(fold(name or "")))
