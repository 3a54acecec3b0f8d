"""The published warehouse into the site."""

from flows.run import Run


def report(run: Run, rider: str | None = None) -> str:
    from paceline.site.build import build_site

    run.publish()
    return build_site(run.workspace, rider, force=run.full)
