uniform float shore;

vec4 effect(vec2 point) {
    float depth = point.y - shore;
    if (depth < 0.0) return vec4(0.0);
    float ripple = sin(depth * 0.35 - TIME * 3.0) * depth * 0.06;
    return vec4(screen(vec2(point.x + ripple, shore - depth - 1.0)).rgb * vec3(0.55, 0.7, 0.9), 1.0);
}
