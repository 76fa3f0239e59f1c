// The cloud that is being drawn. Cloud.java describes these.
uniform vec4 ball; // centre and radius
uniform vec4 matter; // albedo and density
uniform vec4 state; // heat, decay, churn and a random number

const float BOUND = 1.5; // no billow stands out beyond so many radii
