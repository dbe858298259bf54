#!/usr/bin/env node
import { Command } from 'commander';

await new Command('puzzle-elements')
  .description('Sets and marks the maze, treasure and brick-ball exercises.')
  .parseAsync();
