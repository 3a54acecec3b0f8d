import duckdb

from paceline.site.views import store_shared_views, undone

VIEWS = """
create schema reporting; create sequence runs;
create view reporting.shared as select nextval('runs') as run;
create view reporting.above as from reporting."shared";
create view reporting.unread as select error('nobody reads this');
"""


def test_a_view_that_two_queries_reach_runs_once_and_is_a_view_again_afterwards():
    queries = ["from reporting.above", "from reporting.shared"]
    connection = duckdb.connect().execute(VIEWS)
    with undone(connection):
        store_shared_views(connection, queries)
        assert [connection.execute(sql).fetchone() for sql in queries] == [(1,), (1,)]
    assert [connection.execute(sql).fetchone() for sql in queries] == [(2,), (3,)]
