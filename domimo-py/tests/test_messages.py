import pickle

import pytest

import domimo


def test_sentences_take_names_and_a_catalogue():
    game = domimo.Game(mode="strategy", players=2, seed=7)
    catalogue = "\ufeffturn_started = Le toca a {player}.\r\n".encode()
    messages = pickle.loads(pickle.dumps(domimo.Messages("en", ["Ana"], catalogue=catalogue)))
    assert messages.event(game.events()[-1]) == "Le toca a Ana."
    assert [messages.player(seat) for seat in (0, 1)] == ["Ana", "Player 2"]
    assert "Ana" in messages.to_text(game.view()) and "Ana" in messages.to_svg(game.view())
    assert "turn_started" not in messages.untranslated and "you" in messages.untranslated
    assert messages.report(game.deck.report()) == game.deck.report().message
    with pytest.raises(domimo.DomimoError) as refused:
        game.apply(1, domimo.PlaceCard(0, 1, 0, "nez"))
    assert messages.error(refused.value) == "It is Ana's turn."
    assert refused.value.message_fr == "C'est au tour du joueur 1."


def test_the_packages_own_errors_are_in_the_catalogue():
    messages = domimo.Messages(catalogue="unusable_type = No sirve un {kind}.")
    with pytest.raises(domimo.DomimoError) as refused:
        domimo.Deck([object()])
    assert messages.error(refused.value) == "cards[0] : No sirve un object."
