/** The vocabulary of procedural animation: springs, eased curves, keyed tracks and limb IK. It touches only JOML. */
package sirocco.fx.motion;
