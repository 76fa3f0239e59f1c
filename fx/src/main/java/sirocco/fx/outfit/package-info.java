/**
 * The soldier's mesh: clothes, armour, helmet and pouches for both sides, at four levels of detail. It works in
 * millimetres on a figure that stands straight and faces -Z, and knows nothing of how it will move.
 */
package sirocco.fx.outfit;
