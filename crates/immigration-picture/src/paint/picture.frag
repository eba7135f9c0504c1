#version 300 es
// Enlarges a picture's fields to pixels. The definition is the Rust in this folder, which explains
// each pass, and `textures.rs` names what comes in.
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D cells; // The owner, the ground's tone, the spot's tone and its size.
uniform sampler2D land; // The owner, the distance from a coast, the tone and the height.
uniform sampler2D ramps;
uniform float height, hasLand;
uniform float cellsLeft, cellsTop, cellsAcross, cellsDown;
uniform float landLeft, landTop, landAcross, landDown;
uniform float cell, spotRadius, roundness, spotShift;
uniform float coastWidth, coastTone, seamWidth, seamTone;
uniform float contourWidth, contourTone, dropTone, dropLevel;
out vec4 pixel;

const float FARTHEST_COAST = 2.;
const float FAINTEST_GROUND = 26.;
const float CONTOUR_SPACING = 64.;
const float GENTLEST_SLOPE = 12.;
const float DROP_SLOPE = 170.;
const float GLOSS = .3;
const float OWNING_COVER = .25;

float owner, tone;

vec4 entry(sampler2D field, ivec2 place) {
  return round(texelFetch(field, place, 0) * 255.);
}

float saturated(float share) {
  return clamp(share, 0., 1.);
}

vec3 weights(float along) {
  vec2 sides = vec2(1. - along, along);
  sides *= sides / 2.;
  return vec3(sides.x, 1. - sides.x - sides.y, sides.y);
}

float pastLine(float width, float pixels) {
  return saturated(pixels + .5 - min(width, 2. * width - .5));
}

void paintCoast(vec4 samples[9], float votes[9]) {
  float best = 0., second = 0.;
  for (float rival = 0.; rival < 8.; rival++) {
    float count = 0.;
    for (int index = 0; index < 9; index++) count += samples[index].x == rival ? votes[index] : 0.;
    if (count > best) owner = rival;
    second = max(second, min(best, count));
    best = max(best, count);
  }
  float pixels = (best - second) / 255. * FARTHEST_COAST / landAcross;
  float lined = mix(min(coastTone, max(tone, 6. * (tone - FAINTEST_GROUND))), tone, pastLine(coastWidth, pixels));
  tone = mix(min(seamTone, tone), lined, pastLine(seamWidth, pixels));
}

void paintGround(vec2 place) {
  vec2 along = fract(place);
  vec3 across = weights(along.x), down = weights(along.y), rows = vec3(0);
  vec4 samples[9];
  float votes[9], nearest = 255.;
  bool hasRival = false;
  tone = 0.;
  for (int index = 0; index < 9; index++) {
    int x = index % 3, y = index / 3;
    vec4 point = samples[index] = entry(land, ivec2(place) + ivec2(x - 1, y - 1));
    tone += across[x] * down[y] * point.z;
    rows[y] += across[x] * point.w;
    votes[index] = across[x] * down[y] * point.y;
    nearest = min(nearest, point.y);
    hasRival = hasRival || point.x != samples[0].x;
  }
  owner = samples[4].x;

  float level = dot(rows, down);
  float slope = max(length(vec2(samples[5].w - samples[3].w, samples[7].w - samples[1].w)) / 2., 1.);
  float miss = abs(mod(level, CONTOUR_SPACING) - CONTOUR_SPACING / 2.);
  float falloff = min(contourTone / (contourWidth * landAcross * slope), 127.);
  tone += max(contourTone * min(slope / GENTLEST_SLOPE, 1.) - miss * falloff, 0.);

  if (hasRival || nearest < 64.) paintCoast(samples, votes);

  if (dropTone > 0.) {
    float gloss = GLOSS * mix(rows[1] - rows[0], rows[2] - rows[1], along.y);
    tone = mix(tone, dropTone + level / 4. + tone / 2. + gloss, saturated((level - dropLevel) / (DROP_SLOPE * landAcross) + .5));
  }
}

void paintSpot(vec4 spot, vec2 along) {
  float radius = spot.w / 255. * spotRadius, corner = max(radius * roundness, .5);
  vec2 outside = max(abs((along - .5) * cell + spotShift) - radius + corner, 0.);
  float cover = min(saturated(corner + .5 - length(outside)), 4. * radius * radius);
  tone += max(spot.z - tone, 0.) * cover;
  if (cover > OWNING_COVER) owner = spot.x;
}

void main() {
  vec2 point = vec2(gl_FragCoord.x, height - gl_FragCoord.y);
  vec2 place = vec2(cellsLeft, cellsTop) + point * vec2(cellsAcross, cellsDown);
  vec4 spot = entry(cells, ivec2(place));
  owner = spot.x;
  tone = spot.y;
  if (hasLand > 0.) paintGround(vec2(landLeft, landTop) + point * vec2(landAcross, landDown));
  paintSpot(spot, fract(place));

  uint noise = (uint(point.x) * 49472u + uint(point.y) * 37345u + 32768u) & 65535u;
  tone += (float(noise) / 32768. - 1.) * hasLand;
  vec4 color = texelFetch(ramps, ivec2(clamp(tone + .5, 0., 255.), owner), 0);
  pixel = vec4(color.rgb * color.a, color.a);
}
