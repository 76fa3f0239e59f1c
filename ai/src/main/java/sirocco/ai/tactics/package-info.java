/**
 * What a bot chooses to do: one small class for each tactic, and the mind that scores them against each other. Tactics
 * read the bot's memory, never an enemy's body, and act by giving the bot orders.
 */
package sirocco.ai.tactics;
