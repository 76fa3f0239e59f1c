/**
 * Measures whether a level is fit to play, from its brushes alone and fast enough to judge every town that is generated.
 * It works in whole centimetres, so a verdict is the same on every computer.
 */
package sirocco.world.check;
