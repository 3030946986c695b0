/* The Ascon permutation (NIST SP 800-232), in Ascon-AEAD128 of the empty message: twice 12 rounds. */

#define BITS 64
#include "kernel.h"

TABLE u64 key[2], nonce[2];

/* The S-box, on a slice of any width. */
#define SUBSTITUTE(type) do { \
    a ^= e, e ^= d, c ^= b; \
    type old_a = a, old_b = b; \
    a ^= ~b & c, b ^= ~c & d, c ^= ~d & e, d ^= ~e & old_a, e ^= ~old_a & old_b; \
    b ^= a, a ^= e, d ^= c, c = ~c; \
} while (0)

#ifdef EIGHT_BIT
/* Byte by byte: a compiler's 64-bit arithmetic is library calls and spills here. */
static union { u64 words[5]; u8 bytes[5][8]; } both;
#define state both.words
#define BYTE(word, at) both.bytes[word][at]
#define ROTATED(at, n) (u8)((u8)(x[((at) + (n) / 8) & 7] >> (n) % 8) | (u8)(x[((at) + (n) / 8 + 1) & 7] << (8 - (n) % 8)))
#define EACH_BYTE(step, ...) step(0, __VA_ARGS__), step(1, __VA_ARGS__), step(2, __VA_ARGS__), step(3, __VA_ARGS__), \
    step(4, __VA_ARGS__), step(5, __VA_ARGS__), step(6, __VA_ARGS__), step(7, __VA_ARGS__)
#define LOAD(at, word) x[at] = BYTE(word, at)
#define MIX(at, word, first, second) BYTE(word, at) = x[at] ^ ROTATED(at, first) ^ ROTATED(at, second)
#define DIFFUSE(word, first, second) EACH_BYTE(LOAD, word), EACH_BYTE(MIX, word, first, second)

TIMED void permute(void) {
    u8 x[8];
    for (u8 constant = 0xf0; constant >= 0x4b; constant -= 0x0f) {
        BYTE(2, 0) ^= constant;
        for (u8 at = 0; at < 8; at++) {
            u8 a = BYTE(0, at), b = BYTE(1, at), c = BYTE(2, at), d = BYTE(3, at), e = BYTE(4, at);
            SUBSTITUTE(u8);
            BYTE(0, at) = a, BYTE(1, at) = b, BYTE(2, at) = c, BYTE(3, at) = d, BYTE(4, at) = e;
        }
        DIFFUSE(0, 19, 28), DIFFUSE(1, 61, 39), DIFFUSE(2, 1, 6), DIFFUSE(3, 10, 17), DIFFUSE(4, 7, 41);
    }
}
#else
#define DIFFUSE(x, first, second) ((x) ^ rotate_fixed(x, 64 - (first)) ^ rotate_fixed(x, 64 - (second)))

static u64 state[5];

TIMED void permute(void) {
    u64 a = state[0], b = state[1], c = state[2], d = state[3], e = state[4];
    for (u8 constant = 0xf0; constant >= 0x4b; constant -= 0x0f) {
        c ^= constant;
        SUBSTITUTE(u64);
        a = DIFFUSE(a, 19, 28), b = DIFFUSE(b, 61, 39), c = DIFFUSE(c, 1, 6);
        d = DIFFUSE(d, 10, 17), e = DIFFUSE(e, 7, 41);
    }
    state[0] = a, state[1] = b, state[2] = c, state[3] = d, state[4] = e;
}
#endif

void run(void) {
    COUNT_FROM(0, key);
    COUNT_FROM(16, nonce);
    state[0] = 0x00001000808c0001ULL, state[1] = key[0], state[2] = key[1], state[3] = nonce[0], state[4] = nonce[1];
    MEASURE(permute());
    state[3] ^= key[0], state[4] ^= key[1] ^ 0x8000000000000000ULL;
    state[0] ^= 1, state[2] ^= key[0], state[3] ^= key[1];
    permute();
    state[3] ^= key[0], state[4] ^= key[1];
    COPY(answer, &state[3], 16);
}
