import pytest

from tests.phones.helpers import Host


@pytest.fixture
def host(capfd, caplog):
    """The game's own server on loopback. Whatever a test sends it, it must print and log nothing."""
    host = Host()
    yield host
    host.server.close()
    for phone in host.phones:
        phone.close()
    assert capfd.readouterr().err == ""
    assert caplog.get_records("call") + caplog.records == []


@pytest.fixture(params=[False, True], ids=["socket", "polling"])
def polling(request):
    return request.param
