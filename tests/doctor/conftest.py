from tests.ear.conftest import sound_server

__all__ = ["sound_server"]
