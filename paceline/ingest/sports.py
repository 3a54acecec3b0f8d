"""Which labels mean cycling, and which apps record indoors."""

import re
from dataclasses import dataclass

from paceline.ingest.words import fold

BIKE_LEG = "The bike leg of a multisport file."

# Matched against folded labels: FIT's names, apps' names and Strava's export languages.
_CYCLING = re.compile(
    "bik|cycl|rid(e|ing)|^rad|radfahr|rennrad|fahrrad|velo|vtt|cicl|bici|fiets|rit$|cykel|sykkel|sykling|"
    "jazda|kolar|pedal|mtb|bmx|gravel$|^road$|^spin|^turbo|^trainer|zwift$"
)
_NO_PEDALS = re.compile("motor|horse|kite")
_OTHER = re.compile(
    "run|jog|walk|hik|swim|row(ing|er)?$|ski|skat|snow|yoga|pilates|weight|strength|gym|crossfit|"
    "ellipt|stair|rockclimb|paddl|kayak|canoe|surf|sail|golf|tennis|soccer|driving|treadmill|lauf|"
    "wander|schwimm|kraft|spazier|courseapied|marche|^randonnee$|natation|musculation|^carrera$|"
    "caminata|senderismo|natacion|^corsa$|camminata|nuot|escursion|corrida|caminhada|natacao|"
    "hardl|wandel|zwem|bieg"
)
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


def sport_named(label: str | None) -> Sport | None:
    """None for a label that settles nothing, such as `Other`, `Race` or an empty one."""
    name = (label or "").strip()
    folded = fold(name)
    if _CYCLING.search(folded) and not _NO_PEDALS.search(folded):
        return Sport(name, is_cycling=True, is_indoor=bool(_INDOOR.search(folded)))
    if _OTHER.search(folded) or _NO_PEDALS.search(folded):
        return Sport(name, is_cycling=False)
    return None


def is_indoor_app(name: str | None) -> bool:
    return bool(_INDOOR_APP.search(fold(name or "")))
