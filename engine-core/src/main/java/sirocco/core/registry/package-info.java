/** Subsystems and the registry that orders, starts, runs and stops them. It hands each one the bus and nothing else. */
@NullMarked
package sirocco.core.registry;

import org.jspecify.annotations.NullMarked;
