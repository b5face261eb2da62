"""Reads keywords, names and numbers eight bytes at a time, as 64-bit integers."""

from typing import NamedTuple

import numpy as np

from readlint.model.encoder.arrays import Array, Lookup, byte_mask, scramble
from readlint.model.encoder.vocabulary import KEYWORDS, KIND
from readlint.model.encoder.word_groups import WORD_GROUPS

GROUPS = len(WORD_GROUPS) + 1  # 0 is for any other word
# A spelling packs these: vowels (none, few, enough), a last digit, and several words.
SPELLING_SHAPE = (3, 2, 2)

# A byte's traits are one bit each, so a mask picks one trait from eight bytes at once.
_TRAITS = (rb"[a-z\x80]", rb"[A-Z]", rb"\d", rb"(?i)[aeiouy\x80]", rb"\.")
_LOWER, _UPPER, _DIGIT, _VOWEL, _POINT = (1 << bit for bit in range(len(_TRAITS)))
_TRAITS_OF_BYTE = sum(
    (byte_mask(trait) << bit for bit, trait in enumerate(_TRAITS)), np.zeros(256, np.uint8)
).tobytes()
_EACH_BYTE = 0x0101010101010101
_LOWER_CASE = np.uint64(0x20 * _EACH_BYTE)
_FIRST_BYTES = np.array([(1 << 8 * count) - 1 for count in range(9)], np.uint64)
_HEX_PREFIX = int.from_bytes(b"0x", "little")


class Words(NamedTuple):
    kind: Array
    identity: Array  # a 32-bit hash of the whole text
    first_group: Array
    last_group: Array
    spelling: Array


def windows(text: bytes, dtype: str) -> Array:
    """The integer that starts at each byte."""
    return np.ndarray(len(text) - 8, dtype, text, strides=(1,))


def read_words(text: bytes, starts: Array, sizes: Array) -> Words:
    """`text` has eight bytes or more before its first word and after its last."""
    traits = text.translate(_TRAITS_OF_BYTE)
    inside = _FIRST_BYTES.take(sizes, mode="clip")
    head = windows(text, "<u8")[starts] & inside
    head_traits = windows(traits, "<u8")[starts] & inside
    # Read backwards, so that the last letter is the lowest byte.
    tail = windows(text, ">u8")[starts + sizes - 8] & inside
    tail_traits = windows(traits, ">u8")[starts + sizes - 8] & inside

    first_word = _lower_case_run(head_traits | np.uint64(_LOWER))
    last_word = (_lower_case_run(tail_traits) << np.uint64(8) | np.uint64(0xFF)) & inside
    identity = _hash_words(text, starts, sizes, head)
    known = _KEYWORDS.find(identity)
    return Words(
        kind=np.where(known, known, _kinds(head, head_traits)),
        identity=(identity >> np.uint64(32)).astype(np.uint32),
        first_group=_FIRST_WORDS.find((head | _LOWER_CASE) & first_word),
        last_group=_LAST_WORDS.find((tail | _LOWER_CASE) & last_word),
        spelling=_spellings(head_traits, tail_traits, sizes),
    )


def _everywhere(traits: Array, trait: int) -> Array:
    return traits & np.uint64(_EACH_BYTE * trait)


def _lower_case_run(traits: Array) -> Array:
    """A mask of the bytes below the lowest that is not a small letter.

    Subtracting one sets every bit below the lowest bit that is set.
    """
    others = _everywhere(~traits, _LOWER)
    return (others - np.uint64(1)) & ~others


def _kinds(head: Array, traits: Array) -> Array:
    first = traits.astype(np.uint8)
    is_capital = first & _UPPER != 0
    kind = KIND["<name>"] + is_capital.astype(np.uint8)
    kind += is_capital & (_everywhere(traits, _LOWER) == 0)
    numbers = np.flatnonzero(first & (_DIGIT | _POINT))
    has_point = _everywhere(traits.take(numbers), _POINT) != 0
    is_hex = (head.take(numbers) | _LOWER_CASE).astype(np.uint16) == _HEX_PREFIX
    kind[numbers] = np.where(is_hex, KIND["<hex>"], KIND["<integer>"] + has_point)
    return kind


def _spellings(head_traits: Array, tail_traits: Array, sizes: Array) -> Array:
    # Over both ends, so a short name is counted twice.
    vowels = np.bitwise_count(_everywhere(head_traits, _VOWEL))
    vowels += np.bitwise_count(_everywhere(tail_traits, _VOWEL))
    vowel_level = (vowels > 0).astype(np.uint8) + (vowels * 2 >= np.minimum(sizes, 8))
    ends_in_digit = tail_traits.astype(np.uint8) & _DIGIT != 0
    is_compound = (_everywhere(head_traits >> np.uint64(8), _UPPER) != 0) | (sizes > 8)
    return (vowel_level * 2 + ends_in_digit) * 2 + is_compound


def _hash_words(text: bytes, starts: Array, sizes: Array, head: Array) -> Array:
    """The sum of the hashes of a word's eight-byte pieces, each mixed with its place."""
    hashes = scramble(head)
    long = np.flatnonzero(sizes > 8)
    counts = (sizes.take(long) - 1) // 8
    firsts = counts.cumsum() - counts
    places = 8 * (np.arange(counts.sum()) - firsts.repeat(counts) + 1)
    inside = _FIRST_BYTES.take(sizes.take(long).repeat(counts) - places, mode="clip")
    pieces = windows(text, "<u8")[starts.take(long).repeat(counts) + places] & inside
    hashes[long] += np.add.reduceat(
        scramble(scramble(pieces) + places.astype(np.uint64)), firsts
    )
    return hashes


def _keyword_lookup() -> Lookup:
    words = [*KEYWORDS.split(), "0", "1", "2"]
    text = "".join(word.ljust(32, "\0") for word in words).encode()
    starts = np.arange(len(words)) * 32
    sizes = np.array([len(word) for word in words])
    hashes = _hash_words(text, starts, sizes, windows(text, "<u8")[starts])
    return Lookup(hashes, np.array([KIND[word] for word in words]))


def _group_lookup(direction: int) -> Lookup:
    groups = {
        int.from_bytes(word.encode()[::direction][:8], "little"): number
        for number, words in enumerate(WORD_GROUPS.values(), start=1)
        for word in words.split()
    }
    return Lookup(np.array(list(groups), np.uint64), np.array(list(groups.values())))


_KEYWORDS = _keyword_lookup()
_FIRST_WORDS = _group_lookup(1)
_LAST_WORDS = _group_lookup(-1)
