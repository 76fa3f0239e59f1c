// Wears the street's sharp outer edges round, on screen, wherever both of an edge's faces show.
#include "common/surface.glsl"
#include "common/targets.glsl"

const float EDGE_RADIUS = 0.022; // metres; knocks make it up to twice that
const float WIDEST_EDGE = 14.0; // pixels
const float RUBBED_PALE = 0.3;

void roundEdges(inout Surface surface, ivec2 pixel, vec3 position, vec3 meshNormal) {
    float along = position.x + position.y + position.z;
    float knocks = sin(23.0 * along + 2.0 * sin(9.1 * along)) * sin(5.3 * along + 1.7 * sin(2.2 * along));
    float radius = EDGE_RADIUS * (0.75 + 1.25 * square(max(knocks, 0.0)));
    float metresToAPixel = distanceAt(pixel) * 2.0 * frame.halfView.y / frame.sceneSize.y;
    int reach = int(clamp(radius / metresToAPixel + 0.5, 1.0, WIDEST_EDGE));
    radius = min(radius, float(reach) * metresToAPixel);
    vec3 turn = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        ivec2 way = i < 2 ? ivec2(2 * i - 1, 0) : ivec2(0, 2 * i - 5);
        ivec2 other = clamp(pixel + reach * way, ivec2(0), ivec2(frame.sceneSize) - 1);
        vec3 offset = positionAt(other) - position;
        vec3 normal = meshNormalAt(other);

        // The other face's plane meets this one at the edge. Before it the edge is an inner one, or that face is not its.
        float toEdge = dot(offset, normal);
        bool outer = toEdge > 0.0 && dot(offset, meshNormal) < 0.0 && length(offset) < 6.0 * radius && dot(normal, meshNormal) < 0.6;
        vec3 lean = outer ? (normal - meshNormal) * saturate(1.0 - toEdge / radius) : vec3(0.0);
        turn = dot(lean, lean) > dot(turn, turn) ? lean : turn;
    }
    turn *= kindAt(pixel) == KIND_STREET && surface.translucency == 0.0 ? 1.0 : 0.0;
    surface.normal = normalize(surface.normal + 0.55 * turn);
    surface.albedo = min(surface.albedo * (1.0 + RUBBED_PALE * length(turn)), 0.9);
}
