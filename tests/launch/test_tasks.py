"""Whole tasks, through every process."""

from bench.driver import Run


def run_through(world, lines, *options):
    with Run(world, "--sim", "--text", "--speed", 40, "--deadline", 30, *options) as run:
        for line in lines:
            run.type(line)
        assert (run.finish(), run.errors) == (0, "")
    return run


def test_the_four_hard_team_tasks_from_one_sentence_each():
    lines = [
        "Bring me the yellow key.",
        "Pluto, go to the candle, and Neptune, go to the chair.",
        "Put all the plates in the bin.",
        "Flip the bed.",
        "Yes.",
    ]
    run = run_through("team", lines)
    state = run.events[-1]
    assert state["at"]["yellow_key"] == "user"
    assert ("neptune", {"target": "chair"}) in [(each["robot"], each["args"]) for each in run.all("command")]
    assert {state["at"][f"plate_{number}"] for number in (1, 2, 3)} == {"trash_bin"}
    assert (state["is"]["bed"], state["at"]["vase"] != "bed") == (["flipped"], True)


def test_the_three_tabletop_tasks():
    lines = [
        "Swap the big cube and the small cube.",
        "Stack each small one on the large one of its shape.",
        "Make one tower of all four.",
    ]
    run = run_through("tabletop", lines)
    at = run.events[-1]["at"]
    assert (at["big_cube"], at["small_cube"]) == ("table_3", "big_cube")
    assert (at["small_cylinder"], at["big_cylinder"]) == ("small_cube", "small_cylinder")
    assert len(run.all("command")) == 3 + 2 + 2


def test_a_step_that_always_fails_is_given_up_with_its_reason():
    run = run_through("household", ["Bring me the book."], "--fail", 1)
    assert run.all("said")[-1]["text"] == "I gave up after 5 tries: a simulated fault."


def test_a_choice_in_step_mode_comes_first_in_the_next_run_until_it_is_cleared(edge):
    def first_offer(*answers):
        run = run_through(
            "tabletop", ["Swap the big cube and the small cube.", *answers], "--autonomy", "step"
        )
        return run.all("planned")[0]["steps"][0]["args"], run.all("command")

    usual, commands = first_offer("No.", "Number two.", "Yes.", "Yes.")
    assert commands[0]["args"] != usual
    assert "with your choices" in edge("plans", "tabletop").stdout
    assert first_offer() == (commands[0]["args"], [])
    edge("plans", "tabletop", "--clear")
    assert first_offer() == (usual, [])


def test_plan_mode_moves_nothing_without_its_one_yes():
    lines = ["Tell me your plan first.", "Flip the bed.", "No.", "Bring me the yellow key.", "Yes."]
    run = run_through("team", lines)
    assert [each["skill"] for each in run.all("command")] == ["pick_up", "open", "bring"]
