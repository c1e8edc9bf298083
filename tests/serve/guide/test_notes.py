import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge.errors import EdgeError
from edge.serve.guide.notes import MAX_BYTES, MAX_SENTENCES, read_notes, sentences

SAMPLE = """---
title: The mill
---
The loom
========

It was *built* by [Dr. A. Finch](http://finch.example) in 1851
and weighs 2.5 tonnes. It cost &pound;40![a photo](loom.png)[^1].

```sh
weave --fast
```

It makes:

1. linen
2. tweed

| Part | Made of | Age |
|---|---|---|
| Shuttle | oak | 90 |
"""


@pytest.fixture
def texts(tmp_path):
    def read(content):
        (tmp_path / "notes.md").write_bytes(content if isinstance(content, bytes) else content.encode())
        return [(note.topic, note.text) for note in read_notes([str(tmp_path / "notes.md")])]

    return read


def test_markdown_becomes_sentences_that_can_be_said(texts):
    assert texts(SAMPLE) == [
        ("The loom", "It was built by Dr. A. Finch in 1851 and weighs 2.5 tonnes."),
        ("The loom", "It cost £40."),
        ("The loom", "It makes: linen and tweed."),
        ("The loom", "Shuttle: Made of oak, Age 90."),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(texts, encoding):
    assert texts(SAMPLE.replace("\n", "\r\n").encode(encoding)) == texts(SAMPLE)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Café.".encode("cp1252"), "not UTF-8"),
        ("# Only a heading", "no sentences"),
        ("a" * (MAX_BYTES + 1), "bytes"),
        ("So. " * (MAX_SENTENCES + 1), "sentences"),
    ],
    ids=range(4),
)
def test_faulty_notes_are_refused_with_their_file_and_cause(texts, content, cause):
    with pytest.raises(EdgeError, match=cause) as error:
        texts(content)
    assert "notes.md" in str(error.value)


@given(
    st.lists(st.sampled_from(["Dr.", "A.", "loom", "It", "ran.", "9", "a.m.", '"Go!"', "(So.)"]), min_size=1)
)
def test_cutting_into_sentences_loses_no_word(said):
    kept = " ".join(sentences(" ".join(said))).split()
    assert [word.lower().rstrip(".") for word in kept] == [word.lower().rstrip(".") for word in said]
