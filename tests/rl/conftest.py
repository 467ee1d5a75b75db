from tests.rl.playing import parametrize_tables


def pytest_generate_tests(metafunc):
    parametrize_tables(metafunc)
