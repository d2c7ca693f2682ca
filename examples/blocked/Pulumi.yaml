name: shop
runtime: nodejs
description: A program that never settles
