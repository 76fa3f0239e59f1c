// The nearest lamps that have been put out. DeadLamps.java fills the block.
const int MOST_DEAD_LAMPS = 48;

layout(std140) uniform DeadLampBlock {
    float count;
    vec4 boxes[2 * MOST_DEAD_LAMPS]; // for each, its least and its greatest corner
} deadLamps;

// Whether a point that glows is part of one. The loop ends at once for any other, as a software renderer needs.
bool isPutOut(vec3 position, bool glows) {
    bool found = false;
    for (int i = 0; i < (glows ? int(deadLamps.count) : 0); i++) {
        found = found || position == clamp(position, deadLamps.boxes[2 * i].xyz, deadLamps.boxes[2 * i + 1].xyz);
    }
    return found;
}
