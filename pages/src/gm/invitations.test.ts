import { expect, test } from 'vitest';
import { isLoopback, pathOf } from './invitations';

test('only an address of this computer is one that phones cannot reach', () => {
  const hosts = ['127.0.0.1:7627', 'localhost', '[::1]:80', '192.168.1.127:7627', 'localhost.example'];
  expect(hosts.map((host) => isLoopback(`http://${host}/#join/x`))).toEqual([true, true, true, false, false]);
});

test('each 1 of a QR code is a square in its place', () => {
  expect(pathOf(['01', '10'])).toBe('M1 0h1v1h-1zM0 1h1v1h-1z');
});
