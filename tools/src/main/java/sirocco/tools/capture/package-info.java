/** Stages the baseline shots and draws them with the game's own subsystems. Its only way into a match is inputs and commands. */
package sirocco.tools.capture;
