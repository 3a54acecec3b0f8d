import re

from hypothesis import given, settings
from hypothesis import strategies as st

from paceline.site.slugs import slug


def test_a_plain_key_stays_as_it_is():
    assert slug("user_1") == "user_1"


def test_names_that_simplify_alike_stay_apart():
    names = ["jose", "José", "JOSE", "Jose ", "jos/e", "李", "理", "🚴", ".."]
    assert len({slug(name) for name in names}) == len(names)


@settings(derandomize=True)
@given(st.text())
def test_any_name_is_safe_in_a_path_and_in_sql(name):
    assert re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", slug(name))
