import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { importSource } from '../support/source.mjs';

const { sourcesOf } = await importSource('components/runners/java/project.ts');
const { readSource } = await importSource('components/runners/java/source.ts');

const read = (text, path = 'Main.java') => readSource(path, Buffer.from(text));

function needed(texts) {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  return sourcesOf({ main: Object.keys(texts)[0], files }).map(({ path }) => path);
}

describe('a Java source', () => {
  it('has its package and top-level types found, comments and literals aside', () => {
    const { packageName, types, name } = read(
      `/* package no; class No { */ package a . b;
      @Uses(Other.class) class Helper { char open = '{'; String s = "\\"{"; class Inner {} }
      record Cell(int x) { String block = """\n } class Not {"""; } // public class Nor
      public final class Game {}`,
      'x/Main-1.java',
    );
    assert.deepEqual([packageName, types, name], ['a.b', ['Helper', 'Cell', 'Game'], 'Game']);
  });

  it('keeps one public class, and every line in its place', () => {
    assert.equal(
      read('\ufeffpublic class A {}\npublic enum B {}').text,
      'public class A {}\n       enum B {}',
    );
  });

  it('has its pauses replaced, and nothing that only looks like one', () => {
    const pauses = [
      'Thread.sleep',
      'Thread.currentThread().sleep',
      'TimeUnit.MILLISECONDS.sleep',
      'java.lang.Thread.sleep',
    ];
    for (const pause of pauses)
      assert.equal(read(`${pause}(1)`).text, 'puzzleelements.Pauses.sleep(1)');
    for (const other of ['MyThread.sleep(1)', 'ball.sleep()', 'Thread.sleepy()'])
      assert.equal(read(other).text, other);
  });

  it('has a thread’s bare pause replaced, unless it has a method of that name', () => {
    const thread = 'class Ball extends Thread { void f() { sleep(1); } }';
    assert.match(read(thread).text, /\{ puzzleelements\.Pauses\.sleep\(1\);/);
    const own = thread.replace('f()', 'sleep(int n)');
    assert.equal(read(own).text, own);
  });
});

describe('a Java project', () => {
  it('is the main file and what that leads to', () => {
    const files = {
      'Main.java': 'class Main { Ball ball; /* Unused */ }',
      'Brick.java': 'class Brick { Main main; }',
      'Parts.java': 'class Ball { Brick brick; }',
      'Unused.java': 'class Unused {',
      'Main (1).java': 'class Main {}',
    };
    assert.deepEqual(needed(files), ['Main.java', 'Parts.java', 'Brick.java']);
  });

  it('takes the nearest of two copies, and no class of a package that it never names', () => {
    const files = {
      'v2/Main.java': 'class Main { Ball ball; }',
      'Ball.java': 'class Ball {}',
      'v2/Ball-1.java': 'class Ball {}',
      'v2/Ball.java': 'class Ball {}',
      'v2/week1/Ball.java': 'package week1; class Ball {}',
    };
    assert.deepEqual(needed(files), ['v2/Main.java', 'v2/Ball.java']);
  });
});
