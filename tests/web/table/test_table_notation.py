"""Dice notation at a table, where the game decides which dice there are."""

import pytest


@pytest.fixture
def at_table(client):
    def start(system):
        made = client.post("/api/v1/tables", json={"name": "Errand", "system": system}).json
        url, token = f"/api/v1/tables/{made['id']}", {"Authorization": f"Bearer {made['gm_token']}"}
        return lambda path, **body: (
            client.open(
                url + path, method="POST" if body else "GET", json=body or None, headers=token
            ).json
        )

    return start


def test_an_unsong_table(at_table):
    call = at_table("unsong")
    assert call("/rolls", dice="2D10!+d4", resist="d10", faces=[5, 6, 4, 2])["total"] == 14
    assert call("/odds?dice=3d10%2Bd4&dc=20") == call("/odds?dice=3&conducive=true&dc=20")
    assert "Unsong RPG has no d6" in call("/rolls", dice="2d6")["detail"]
    ana = call("/characters", sheet={"name": "Ana"})["id"]
    reaction = f"/log/{call('/rolls', dice=1, target=ana, faces=[9])['id']}/reaction"
    assert "has no d6" in call(reaction, stance="resist", dice="1d6")["detail"]
    assert "No d4" in call(reaction, stance="resist", dice="1d10+d4")["detail"]
    assert call(reaction, stance="resist", dice="1d10", faces=[4])["total"] == 7


def test_a_uune_table(at_table):
    call = at_table("uune")
    assert call("/rolls", dice="2d6", faces=[5, 6])["total"] == 11
    assert "Uune has no d10" in call("/rolls", dice="2d10")["detail"]
    assert "no d20" in call("/rolls", dice="d20")["detail"]
