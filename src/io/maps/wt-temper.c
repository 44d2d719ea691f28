/* The work is done in Oklab, where equal chroma looks equally vivid at every hue. */
#include "wt-temper.h"

#include <glib.h>
#include <math.h>

#define MOST_CHROMA 0.125
#define DARKEST 0.2
#define LIGHTEST 0.85
#define GAMMA 2.2

typedef struct {
  double v[3];
} Triple;

static Triple
multiply (const double matrix[3][3], Triple in)
{
  Triple out = { { 0 } };
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      out.v[row] += matrix[row][column] * in.v[column];
  return out;
}

static Triple
to_oklab (int rgb)
{
  static const double to_cones[3][3] = { { 0.41222, 0.53633, 0.05145 },
                                         { 0.21190, 0.68070, 0.10740 },
                                         { 0.08830, 0.28172, 0.62998 } };
  static const double to_lab[3][3] = { { 0.21045, 0.79362, -0.00407 },
                                       { 1.97800, -2.42859, 0.45059 },
                                       { 0.02590, 0.78277, -0.80867 } };
  Triple light;

  for (int i = 0; i < 3; i++)
    light.v[i] = pow ((rgb >> (16 - 8 * i) & 0xff) / 255.0, GAMMA);
  Triple cones = multiply (to_cones, light);
  return multiply (to_lab, (Triple){ { cbrt (cones.v[0]), cbrt (cones.v[1]), cbrt (cones.v[2]) } });
}

static int
from_oklab (Triple lab)
{
  static const double to_cones[3][3] = { { 1, 0.39634, 0.21580 },
                                         { 1, -0.10556, -0.06385 },
                                         { 1, -0.08948, -1.29149 } };
  static const double to_light[3][3] = { { 4.07674, -3.30771, 0.23097 },
                                         { -1.26844, 2.60976, -0.34132 },
                                         { -0.00420, -0.70341, 1.70761 } };
  Triple cones = multiply (to_cones, lab);
  int rgb = 0;

  for (int i = 0; i < 3; i++)
    cones.v[i] = pow (cones.v[i], 3);
  Triple light = multiply (to_light, cones);
  for (int i = 0; i < 3; i++)
    rgb = rgb << 8 | (int) lround (255 * pow (CLAMP (light.v[i], 0, 1), 1 / GAMMA));
  return rgb;
}

int
wt_temper_colour (int rgb)
{
  Triple lab = to_oklab (rgb);
  double share = MOST_CHROMA / MAX (hypot (lab.v[1], lab.v[2]), MOST_CHROMA);

  return from_oklab ((Triple){
      { DARKEST + (LIGHTEST - DARKEST) * lab.v[0], lab.v[1] * share, lab.v[2] * share } });
}
