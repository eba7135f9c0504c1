#version 300 es
// One label, pixel for pixel.
precision highp float;

uniform sampler2D label;
uniform float left, top, opacity;
out vec4 pixel;

void main() {
  pixel = texelFetch(label, ivec2(gl_FragCoord.x - left, top - gl_FragCoord.y), 0);
  pixel.a *= opacity;
}
