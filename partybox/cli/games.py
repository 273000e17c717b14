import logging

import click
import msgspec

from partybox.daemon.library import installed
from partybox.daemon.rehearsal import faulty_games
from partybox.extensions import GAMES, extensions


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def games(as_json: bool) -> None:
    """List the installed games, the package of each, and any that failed to load."""
    logging.disable(logging.WARNING)  # A rehearsal would say again what the list says.
    library = installed()
    packages = {game.name: game.distribution for game in extensions(GAMES) if game.value}
    working = [
        {"name": name, "title": library.words.text(f"{name}.titles.{name}"), "package": packages[name]}
        for name in library.games
    ]
    failed = [{"name": game.name, "package": game.distribution, "error": game.error} for game in faulty_games()]
    if as_json:
        click.echo(msgspec.json.encode({"games": working, "failed": failed}))
        return
    for game in working:
        click.echo(f"{game['name']:<12} {game['title']:<20} {game['package']}")
    for game in failed:
        click.echo(f"{game['name']:<12} {'FAILED':<20} {game['package']}: {game['error']}")
