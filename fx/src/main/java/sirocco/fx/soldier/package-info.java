/**
 * Every player as others see them: a figure with a gun while alive, a ragdoll after. It picks each one's level of detail
 * and adds them to the scene.
 */
package sirocco.fx.soldier;
