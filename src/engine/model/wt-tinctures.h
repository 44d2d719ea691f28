/* The colours that factions are given. */
#pragma once

/* Ordered so that the first few differ in lightness as well as in hue. */
static const int wt_tinctures[] = {
  0xb0302c, 0x2a5a9c, 0xd9a21b, 0x2f7a4d, 0x713e8c, 0xd86f22,
  0x1f8a94, 0xc4588b, 0x6b4a2b, 0x8a9a2e, 0x6f9fd8, 0x5e1f38,
};
