// The way that the wind blows, and how fast it carries rain and sand.
const vec3 DOWNWIND = vec3(0.8, 0.0, -0.6);
const float STORM_SPEED = 9.0; // metres a second, in blowing dust
