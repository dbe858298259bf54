import { html, nothing } from 'lit';
import { toNumber } from '../engine/digits.js';
import { isBlank, numberSetting, type Setting } from '../engine/settings.js';
import { flag, optionalText } from '../inputs.js';
import type { StringTable } from '../language.js';
import { input, PuzzleElement } from '../puzzle-element.js';
import type { PlaybackState, Player } from './player.js';

export interface PlaybackDetail {
  state: PlaybackState;
}

export function drawSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}

export const seedSetting: Setting<string> = (given) => optionalText(given) ?? drawSeed();

const rateSetting = numberSetting('rate', { min: 0.001, max: 1e15, fallback: undefined });

const controlsSetting: Setting<string | undefined> = (given) =>
  isBlank(given)
    ? undefined
    : optionalText(given)
        ?.toLowerCase()
        .split(/[\s,]+/)
        .join(' ');

/**
 * An element whose picture follows the position of a player.
 *
 * @csspart card - The box around everything.
 * @csspart button - Each button.
 * @csspart select - Each drop-down list.
 * @csspart timeline - The row of playback controls.
 * @csspart scrubber - The timeline's slider.
 * @csspart stats - The row of figures.
 *
 * @cssprop --puzzle-surface - The card's background.
 * @cssprop --puzzle-text - The colour of text on the card.
 * @cssprop --puzzle-border - The colour of lines.
 * @cssprop --puzzle-on-accent - The colour of text on the main buttons.
 */
export abstract class PlayableElement<Strings extends StringTable> extends PuzzleElement<Strings> {
  /**
   * Plays each new game without being asked.
   * @attr
   */
  @input(flag) autoplay!: boolean;

  /**
   * Starts again at the end.
   * @attr
   */
  @input(flag) loop!: boolean;

  /**
   * Steps a second. Without it, the rate suits the size of the game.
   * @attr
   */
  @input(rateSetting) rate: number | undefined;

  /**
   * The control groups to show, parted by spaces, or `none`. Without it, the usual ones show.
   * @attr
   */
  @input(controlsSetting) controls: string | undefined;

  /** The player, after it has taken in the latest inputs. */
  protected abstract get player(): Player;
  protected abstract readonly usualControls: readonly string[];

  /** The step shown, from 0 to `duration`. */
  get position(): number {
    return this.player.position;
  }

  /** The number of steps. */
  get duration(): number {
    return this.player.duration;
  }

  /** Whether the position is advancing. It holds still while the element is off screen. */
  get playing(): boolean {
    return this.player.playing;
  }

  /** Plays on, or from the start if at the end. */
  play(): void {
    this.player.play();
  }

  /** Stops at the present step. */
  pause(): void {
    this.player.pause();
  }

  /** Pauses and moves by `n` steps, backward if it is negative. */
  step(n = 1): void {
    this.player.step(toNumber(n));
  }

  /** Jumps to a step. */
  seek(position: number): void {
    this.player.seek(toNumber(position));
  }

  /** Pauses and returns to the start. */
  reset(): void {
    this.player.reset();
  }

  protected shows(group: string): boolean {
    return (this.controls?.split(' ') ?? this.usualControls).includes(group);
  }

  protected renderProblem() {
    const { problem } = this;
    return problem ? html`<p part="error" role="alert">${this.t.phrase(problem)}</p>` : nothing;
  }
}
