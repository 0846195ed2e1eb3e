import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kabbalah.board import BoardQuery, apply_move, parse_board, play_board
from kabbalah.board.state import MAX_MOVES
from wordlists.errors import InputError

DUEL = "hurricane~be.1.acheron~pass~be.1.chai-aaron~pass~take.1.S.fire~be.1.chaos~be.2.ruin"


def test_the_duel_of_the_novel():
    board = parse_board(DUEL)
    assert board.state == DUEL
    assert str(board) == "CHAOS + RUIN"
    assert [step.side for step in board.steps] == [1, 1, 2, 2, 1, 1, 1]
    assert "shin" in board.steps[4].why


@pytest.mark.parametrize(
    ("start", "move", "position"),
    [
        ("wrecked", "drop.1", "R-C-K-D"),
        ("wrecked", "drop.1.sound", "R-K-T"),
        ("a black cat", "drop.all", "B-L-C-K + C-T"),
        ("H-R-C-N", "move.1.3.1", "C-H-R-N"),
        ("CHRN", "split.1.3", "C-H + R-N"),
        ("CH-R-N", "split.1.2", "CH + R-N"),
        ("C-H", "be.1.itch", "ITCH"),
        ("chai aaron", "join.1", "C-H-R-N"),
        ("chai aaron", "be.all.ranch", "RANCH"),
        ("R-S", "shift.1.2.z", "R-Z"),
        ("cash for gold", "cut.2.1~be.2.or~cut.3.2~be.3.god", "CASH + OR + GOD"),
        ("קרב", "move.1.2.3", "K-B-R"),
        ("rat", "take.1.puddle", "R-T-M"),
        ("rat", "take.1.S.fire", "R-T-S"),
    ],
)
def test_moves(start, move, position):
    assert str(parse_board(apply_move(start, move))) == position


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("be.1.chaos", "needs C-H-S, but the tiles are H-R-C-N"),
        ("be.1.hurricane", "already"),
        ("be.1.", "no letters"),
        ("be.1.קרן", "Latin letters"),
        ("be.2.ranch", "no group 2"),
        ("shift.1.2.B", "R can shift to L"),
        ("move.1.1.9", "no tile 9"),
        ("split.1.1", "nothing before"),
        ("join.1", "no other group"),
        ("drop.1~drop.1", "no vowels"),
        ("cut.1.1~cut.1.1~cut.1.1~cut.1.1", "no consonant"),
        ("take.1.Z.water", "gives M, not Z"),
        ("take.1.ox", "silent"),
        ("take.1.qzqzq", "No letter stands"),
        ("~".join(["take.1.M.water"] * 21), "holds 24 consonants"),
        ("shfit.1.2.L", "Did you mean shift"),
        ("split", "as in split.1.3"),
        ("undo", "no move to undo"),
    ],
)
def test_illegal_moves_say_why(move, message):
    with pytest.raises(InputError, match=message):
        apply_move("hurricane", move)


def test_a_forged_state_is_refused():
    with pytest.raises(InputError, match="Move 2 of this game"):
        parse_board("hurricane~pass~be.1.victory")


def test_typed_text_is_folded_and_cannot_smuggle_in_a_move():
    assert apply_move("Ácheron", "be.1.", " Chai +  AARON. ") == "acheron~be.1.chai-aaron"
    assert parse_board(apply_move("rat", "aim.", "ruin~pass")).turn == 1


def test_undo_and_each_sides_own_aim():
    state = apply_move("rat", "aim.ruin~aim.safety~pass")
    assert parse_board(state).aim == ""
    assert parse_board(apply_move(state, "aim.fire~pass")).aim == "safety"
    assert apply_move(state, "undo~undo") == "rat"


def test_a_full_game_can_still_be_undone():
    full = apply_move("rat", "~".join(["pass"] * MAX_MOVES))
    with pytest.raises(InputError, match="Start anew from RAT"):
        apply_move(full, "pass")
    assert len(parse_board(apply_move(full, "undo")).steps) == MAX_MOVES - 1


def test_suggestions_follow_the_aim():
    result = play_board(BoardQuery(q="senator", about="betrayal"))
    assert result.groups[0].suggestions.words[0].text == "treason"
    assert result.state == "senator~aim.betrayal"


def test_an_aim_with_no_meaning_leaves_the_game_playable():
    result = play_board(BoardQuery(q="senator~aim.qzqzq"))
    assert "No meaning" in result.notes[0]
    assert result.groups[0].suggestions.words


def test_a_word_in_no_list_stands_but_is_marked():
    assert [g.known for g in play_board(BoardQuery(q="rat~be.1.ritoo")).groups] == [False]
    assert [g.known for g in play_board(BoardQuery(q="rat~be.1.root")).groups] == [True]


def offered(result):
    for group in result.groups:
        yield from group.moves
        yield from (move for tile in group.tiles for move in tile.moves)
        yield from (move for _, moves in group.suggestions for move in moves)
    yield from (move for _, moves in result.together or () for move in moves)


@pytest.mark.parametrize("start", ["Thamiel", "a yellow box", "SH-TS-Y", "B", "we'll"])
def test_every_offered_move_is_legal_and_every_state_reads_back(start):
    chance, state = random.Random(start), start
    for _ in range(5):
        states = [apply_move(state, each.move) for each in offered(play_board(BoardQuery(q=state)))]
        state = chance.choice(states)
        assert parse_board(state).state == state


PIECES = ["be", "drop", "cut", "move", "aim", "pass", "all", "1", "2", "0", ".", "~", "-", "é", "R"]


@given(st.text(max_size=8), st.lists(st.sampled_from(PIECES), max_size=8))
def test_any_text_is_a_game_or_a_clear_refusal(start, pieces):
    try:
        board = parse_board(start + "".join(pieces))
    except InputError as error:
        assert str(error).endswith((".", "?"))
    else:
        assert parse_board(board.state) == board


@pytest.mark.parametrize(("state", "steps"), [("knight~aim.fire", 3), ("rat~drop.1", 2)])
def test_one_tap_is_undone_whole(state, steps):
    suggestions = play_board(BoardQuery(q=state)).groups[0].suggestions
    taps = [each.move for each in suggestions.shifts + suggestions.takes]
    assert {len(move.split("~")) for move in taps} == {steps}
    for move in taps:
        assert apply_move(apply_move(state, move), "undo") == state
    assert apply_move("rat", "drop.1~cut.1.1~undo") == "rat~drop.1"


@pytest.mark.parametrize("moves", ["and.drop.1", "pass~and.drop.1", "drop.1~and.pass"])
def test_a_move_continues_only_one_of_its_own_turn(moves):
    with pytest.raises(InputError):
        apply_move("rat", moves)


def test_the_board_mixes_languages():
    result = play_board(BoardQuery(q="R-K-T", lang="English, German, ru, he"))
    assert result.state == "R-K-T~lang.en-de-ru-he"
    found = result.groups[0].suggestions
    rocket = next(each for each in found.words if each.text == "rakete")
    assert rocket.why.startswith("German: rocket")
    after = play_board(BoardQuery(q=result.state, move=rocket.move))
    assert (after.groups[0].lang, after.groups[0].known) == ("de", True)
    assert "RAKETE is German for “rocket" in after.history[-1].why
    reached = set()
    for each in found.words + found.splits + found.shifts + found.takes:
        board = parse_board(apply_move(result.state, each.move))
        assert parse_board(board.state) == board
        reached |= {group.lang for group in board.position}
    assert reached == {"en", "de", "ru", "he"}


def test_a_foreign_word_is_read_by_its_own_rules():
    assert apply_move("shine", "be.1.", "Schnee@de") == "shine~be.1.schnee@de"
    assert str(parse_board("कमल@hi~be.1.camel")) == "CAMEL"
    for typed, cause in [("snow@xx", "Unknown language"), ("снег@de", "letters of German")]:
        with pytest.raises(InputError, match=cause):
            apply_move("shine", "be.1.", typed)
