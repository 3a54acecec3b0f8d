import pytest

from paceline.site.pages import tables_named


@pytest.mark.parametrize(
    "sql",
    [
        "from team.kit_prices",
        'FROM Team."Kit_Prices"',
        'from "team" . kit_prices as kit',
        "from team.kit_prices -- not team.kit, the rider's own\n/* or\nteam.kit */",
        """select '--', 'team.kit' as "team.kit", my_team.kit from team.kit_prices as my_team""",
        """select '${name.replace("'", "")}' from team.kit_prices where a = 'b'""",
    ],
)
def test_a_query_names_a_table_by_its_whole_name_in_its_code(sql):
    assert tables_named(f"```sql q\n{sql}\n```\n".encode()) == {"team.kit_prices"}


def test_only_queries_name_tables():
    page = """
Prose about team.prose.

```sql
from team.example
```

```python
team.code
```

<!--
```sql old
from team.retired
```
-->

```sql first
from team.kit join paceline.riders using (rider)
```

<div>

  ~~~sql second
  from team.bikes
  ~~~
</div>
"""
    for saved in (page.encode(), page.replace("\n", "\r\n").encode("utf-16")):
        assert tables_named(saved) == {"team.kit", "paceline.riders", "team.bikes"}


def test_a_page_that_cannot_be_read_names_nothing():
    assert tables_named(b"\xff\n```sql q\nfrom team.kit\n```") == set()
